import {
  Color,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshLambertMaterial,
  RedFormat,
  RepeatWrapping,
  type Texture,
} from "three";
import { SIDES } from "../../table/table";
import { BEVEL_INCHES, FLOCK, LIVERY, MASK } from "./livery";

const GRAIN_TEXELS = 64;
/** The wash and the lamps both darken a figure. This gives some back, so that it stands out from the ground. */
const LIFT = 1.22;

export function flockGrain(): Texture {
  let state = 1;
  const texels = Uint8Array.from({ length: GRAIN_TEXELS ** 2 }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 24;
  });
  const grain = new DataTexture(texels, GRAIN_TEXELS, GRAIN_TEXELS, RedFormat);
  grain.wrapS = grain.wrapT = RepeatWrapping;
  grain.magFilter = LinearFilter;
  grain.minFilter = LinearMipmapLinearFilter;
  grain.generateMipmaps = true;
  grain.needsUpdate = true;
  return grain;
}

const glsl = (hex: number): string => `vec3(${new Color(hex).toArray().map((value) => value.toFixed(4))})`;
const sideColour = (index: 0 | 1 | 2): string =>
  `mix(${SIDES.map((side) => glsl(LIVERY[side][index]))}, instanceColor.x)`;

const VARYINGS = `
varying vec3 vFlock;
varying vec4 vTrim;`;

const COLOUR_VERTEX = `
vec3 trim = ${sideColour(2)};
vec3 coat = mask == ${MASK.cloth}. ? ${sideColour(0)}
  : mask == ${MASK.bright}. || mask == ${MASK.rim}. ? ${sideColour(1)}
  : mask == ${MASK.trim}. ? trim
  : vec3(1.);
vColor = vec4(${LIFT} * color * coat * instanceColor.y, 1.);
vTrim = vec4(.8 * trim * instanceColor.y, mask == ${MASK.rim}. ? position.y : 0.);`;

const BEVEL_VERTEX = `
vec3 transformed = position;
vFlock = vec3(0.);
if (mask >= ${MASK.rim}.) {
  vec2 halfSize = vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[2].xyz));
  transformed.xz *= 1. - position.y * min(${BEVEL_INCHES} / halfSize, .3);
  vFlock = vec3(transformed.xz * halfSize + 17. * instanceColor.z, mask - ${MASK.rim}.);
}`;

const COLOUR_FRAGMENT = `
diffuseColor.rgb = vTrim.a > .72 ? vTrim.rgb : vColor.rgb;
if (vFlock.z > .5) {
  float grit = texture2D(grain, vFlock.xy * .8).r;
  float grass = smoothstep(.5, .62, .8 * texture2D(grain, vFlock.xy * .07).r + .3 * grit);
  diffuseColor.rgb *= mix(${glsl(FLOCK.earth)}, ${glsl(FLOCK.grass)}, grass) * (.7 + .8 * grit);
}`;

/**
 * The one material of figures and bases. An instance's colour is not a colour, but its side (0 or 1),
 * its brightness, and a number that varies its flock.
 */
export function figurePaint(grain: Texture): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true });
  material.customProgramCacheKey = () => "figure paint";
  material.onBeforeCompile = (shader) => {
    shader.uniforms.grain = { value: grain };
    shader.vertexShader = `attribute float mask;${VARYINGS}\n${shader.vertexShader}`
      .replace("#include <color_vertex>", COLOUR_VERTEX)
      .replace("#include <begin_vertex>", BEVEL_VERTEX);
    shader.fragmentShader = `uniform sampler2D grain;${VARYINGS}\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      COLOUR_FRAGMENT,
    );
  };
  return material;
}
