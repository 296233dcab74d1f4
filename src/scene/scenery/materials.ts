import { shaderMaterial } from "@react-three/drei/core/shaderMaterial";
import {
  Data3DTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  RedFormat,
  RepeatWrapping,
  type ShaderMaterial,
  type Texture,
  Vector2,
} from "three";
import { type Mat, TILE_INCHES } from "../../table/table";
import { NOISE_SIDE, noise } from "./noise";

// The light is baked and the colours are already sRGB, so a pixel costs at most two texture reads.

const SHARED = "varying vec4 coat; varying vec3 at;";
const VERTEX = `${SHARED} attribute vec4 paint;
  void main() { coat = paint; at = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.); }`;

type Uniforms = Record<string, Texture | Vector2 | null>;

const material = <U extends Uniforms>(uniforms: U, fragment: string): ShaderMaterial & U =>
  new (shaderMaterial(uniforms, VERTEX, SHARED + fragment))();

export function tiled<T extends Texture>(texture: T): T {
  const wraps = { wrapS: RepeatWrapping, wrapT: RepeatWrapping, wrapR: RepeatWrapping };
  return Object.assign(texture, wraps, {
    minFilter: LinearMipmapNearestFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

export const plainMaterial = (): ShaderMaterial =>
  material({}, "void main() { gl_FragColor = vec4(coat.rgb, 1.); }");

/** Speckled in proportion to its coarseness: leaves much, plaster hardly at all. */
export function modelMaterial(): ShaderMaterial {
  const side = 32;
  const speckle = new Data3DTexture(
    Uint8Array.from({ length: side ** 3 }, (_, cell) => noise().flock[cell * 4 + 3] as number),
    side,
    side,
    side,
  );
  speckle.format = RedFormat;
  return material(
    { speckle: tiled(speckle) },
    `uniform mediump sampler3D speckle;
    void main() {
      float fleck = texture(speckle, (at + at.yzx * .4) * .6, -1.).r - .5;
      gl_FragColor = vec4(coat.rgb * (1. + fleck * coat.a * vec3(1.05, .95, .7)), 1.);
    }`,
  );
}

type Turf = { flock: Texture; ground: Texture | null; perInch: Vector2 };

const GRASS = {
  LUSH: "vec3(.41, .51, .26)",
  DRY: "vec3(.66, .65, .39)",
  TUFT: "vec3(.76, .85, .72)",
  EARTH: "vec3(.6, .54, .38)",
  ROUGH: "1.",
};

/** What each mat puts into the turf's shader. */
export const MAT_PAINTS: Readonly<Record<Mat, Record<string, string>>> = {
  grass: GRASS,
  desert: {
    LUSH: "vec3(.74, .61, .41)",
    DRY: "vec3(.87, .76, .55)",
    TUFT: "vec3(.93, .92, .88)",
    EARTH: "vec3(.66, .52, .37)",
    ROUGH: ".45",
  },
  snow: {
    LUSH: "vec3(.8, .84, .9)",
    DRY: "vec3(.92, .93, .94)",
    TUFT: "vec3(.96, .97, .99)",
    EARTH: "vec3(.66, .66, .66)",
    ROUGH: ".2",
  },
  tiles: { ...GRASS, TILE: `${TILE_INCHES}.` },
};

/** Grass and earth. The ground's own cells bend the flock's tile, so that it never repeats. */
export const turfMaterial = (): ShaderMaterial & Turf =>
  material<Turf>(
    {
      flock: tiled(new DataTexture(noise().flock, NOISE_SIDE, NOISE_SIDE)),
      ground: null,
      perInch: new Vector2(),
    },
    `uniform sampler2D flock, ground; uniform vec2 perInch;
    void main() {
      vec4 cell = texture2D(ground, at.xz * perInch);
      vec2 spot = at.xz + at.zx * vec2(.31, -.31) + at.y * .8 + cell.gg * vec2(.9, .6);
      vec3 fleck = texture2D(flock, spot * .085, -.8).rgb - .5;
      float dry = cell.g + coat.b * 2. - 1.;
      float tuft = clamp((fleck.b - cell.b + .2) * 5., 0., 1.);
      vec3 grass = mix(LUSH, DRY, dry + fleck.b * .25);
      grass = mix(grass, grass * TUFT, tuft) * (1. + fleck.r * .7 * ROUGH);
      vec3 earth = EARTH * (1. + fleck.g * .6);
      float bare = clamp((cell.r * coat.a + coat.g * 2. - 1.36 - fleck.b * .5 - fleck.r * .25) * 3.2, 0., 1.);
      vec3 colour = mix(grass, earth, bare) * (1. + (cell.b - .5) * .5 * ROUGH) * coat.r * 2.;
      #ifdef TILE
      vec2 tile = at.xz / TILE, pixel = fwidth(at.xz);
      vec2 seam = 1. - smoothstep(vec2(.03), .05 + pixel * 1.1, abs(fract(tile + .5) - .5) * TILE);
      float batch = sin(dot(floor(tile), vec2(2.1, 4.4))) * .045;
      colour *= 1. + coat.a * (batch - .6 * max(seam.x, seam.y));
      #endif
      gl_FragColor = vec4(colour * mix(vec3(.3, .36, .44), vec3(1.), cell.a), 1.);
    }`,
  );

export function disposeMaterial(spent: ShaderMaterial): void {
  for (const { value } of Object.values(spent.uniforms)) value?.dispose?.();
  spent.dispose();
}
