import { Color, DataTexture, RedFormat, ShaderMaterial, type Texture } from "three";
import { SIDES } from "../../table/table";
import { LAMP } from "../room/light";
import { tiled } from "../scenery/materials";
import { toScene } from "../space";
import { BEVEL_INCHES, FLOCK, LIVERY, MASK } from "./livery";

const GRIT_TEXELS = 64;
/** A base of this side is a movement tray, in bare board. */
export const TRAY_SIDE = 2;
const TRAY_BOARD = new Color(0x75583a);

/** A little stronger than the light on the scenery, so that a washed figure stands out from the ground. */
const FROM_ABOVE = new Color(0xfff6e8).multiplyScalar(0.76);
const FROM_BELOW = new Color(0x7d7458).multiplyScalar(0.76);
const LAMPLIGHT = new Color(0xfff1da).multiplyScalar(0.8);

export function flockGrit(): Texture {
  let state = 1;
  const texels = Uint8Array.from({ length: GRIT_TEXELS ** 2 }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 24;
  });
  return tiled(new DataTexture(texels, GRIT_TEXELS, GRIT_TEXELS, RedFormat));
}

const glsl = (colour: Color): string => `vec3(${colour.toArray().map((value) => value.toFixed(4))})`;
const onScreen = (hex: number): string => glsl(new Color(hex).convertLinearToSRGB());
const sideColour = (index: 0 | 1 | 2): string =>
  `mix(${SIDES.map((side) => glsl(new Color(LIVERY[side][index])))}, instanceColor.x)`;

/**
 * Lambert's law under the room's lamp, worked at each vertex: a distant figure has more triangles than pixels.
 * It uses none of three's lights, so it compiles once and need not wait for the room to load.
 * An instance's colour is not a colour, but its side (0 or 1), its brightness, and a number that varies its flock.
 */
const LIGHTING = `
attribute vec3 color;
attribute float mask;
varying vec3 vColour;

vec3 light() {
  mat3 placed = mat3(instanceMatrix);
  vec3 squares = vec3(dot(placed[0], placed[0]), dot(placed[1], placed[1]), dot(placed[2], placed[2]));
  vec3 facing = normalize(placed * (normal / squares));
  vec3 room = mix(${glsl(FROM_BELOW)}, ${glsl(FROM_ABOVE)}, .5 + .5 * facing.y);
  return instanceColor.y * (room + ${glsl(LAMPLIGHT)} * max(0., dot(facing, vec3(${toScene(LAMP)}))));
}

vec3 toScreen(vec3 linear) {
  return 1.055 * pow(max(linear, .002), vec3(1. / 2.4)) - .055;
}`;

const FIGURE_VERTEX = `${LIGHTING}
void main() {
  vec3 coat = mask == ${MASK.cloth}. ? ${sideColour(0)}
    : mask == ${MASK.bright}. ? ${sideColour(1)}
    : mask == ${MASK.trim}. ? ${sideColour(2)}
    : vec3(1.);
  vColour = toScreen(color * coat * light());
  gl_Position = projectionMatrix * (modelViewMatrix * (instanceMatrix * vec4(position, 1.)));
}`;

const FIGURE_FRAGMENT = `
varying vec3 vColour;
void main() {
  gl_FragColor = vec4(vColour, 1.);
}`;

const BASE_VERTEX = `${LIGHTING}
varying vec3 vTrim;
varying vec3 vPlace;
void main() {
  bool flocked = mask == ${MASK.flock}.;
  vec3 lit = color * light();
  vColour = toScreen(flocked ? lit : lit * ${sideColour(1)});
  vTrim = toScreen(lit * ${sideColour(2)});
  vec2 halfSize = vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[2].xyz));
  vec2 bevelled = position.xz * (1. - position.y * min(${BEVEL_INCHES} / halfSize, .3));
  vPlace = vec3(bevelled * halfSize + 17. * instanceColor.z, flocked ? -1. : position.y);
  if (instanceColor.x == ${TRAY_SIDE}.) {
    vColour = toScreen(lit * ${glsl(TRAY_BOARD)});
    vPlace.z = 0.;
  }
  gl_Position = projectionMatrix * (modelViewMatrix * (instanceMatrix * vec4(bevelled.x, position.y, bevelled.y, 1.)));
}`;

const BASE_FRAGMENT = `
uniform sampler2D grit;
varying vec3 vColour;
varying vec3 vTrim;
varying vec3 vPlace;
void main() {
  float speck = texture2D(grit, vPlace.xy * .8).r;
  float grass = smoothstep(.5, .62, .8 * texture2D(grit, vPlace.xy * .07).r + .3 * speck);
  vec3 flock = mix(${onScreen(FLOCK.earth)}, ${onScreen(FLOCK.grass)}, grass) * (.85 + .36 * speck);
  gl_FragColor = vec4(vPlace.z < -.5 ? vColour * flock : vPlace.z > .72 ? vTrim : vColour, 1.);
}`;

export const figurePaint = (): ShaderMaterial =>
  new ShaderMaterial({ vertexShader: FIGURE_VERTEX, fragmentShader: FIGURE_FRAGMENT });

/** A flocked top, and a rim in the side's colour with a line of its trim. */
export const basePaint = (grit: Texture): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader: BASE_VERTEX,
    fragmentShader: BASE_FRAGMENT,
    uniforms: { grit: { value: grit } },
  });

/** Washes either paint out to a pale, see-through one. */
export function ghostly(paint: ShaderMaterial): void {
  const pale = "gl_FragColor = vec4(mix(gl_FragColor.rgb, vec3(1.), .55), .5);";
  if (paint.transparent) return;
  Object.assign(paint, { fragmentShader: paint.fragmentShader.replace(/}$/, `${pale}}`), transparent: true });
}
