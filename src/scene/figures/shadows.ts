import { DataTexture, LinearFilter, RedFormat, ShaderMaterial } from "three";
import tilesUrl from "../../../models/figures/built/shadows.bin?url&no-inline";
import { SHADOW_TILES, TILE_TEXELS } from "./shadow-tiles";

const VERTEX = `
varying vec3 vShadow;
void main() {
  vShadow = vec3(uv.x, (uv.y + instanceColor.x) / ${SHADOW_TILES.length}., instanceColor.y);
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
}`;

const FRAGMENT = `
uniform sampler2D tiles;
varying vec3 vShadow;
void main() {
  gl_FragColor = vec4(.04, .05, .03, vShadow.z * texture2D(tiles, vShadow.xy).r);
}`;

/** Soft shadows, painted by `npm run models`. An instance's colour holds its tile and its strength. */
export class ShadowPaint extends ShaderMaterial {
  private readonly texels = new Uint8Array(SHADOW_TILES.length * TILE_TEXELS ** 2);
  private readonly tiles = new DataTexture(
    this.texels,
    TILE_TEXELS,
    SHADOW_TILES.length * TILE_TEXELS,
    RedFormat,
  );

  constructor() {
    super({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    });
    this.tiles.magFilter = this.tiles.minFilter = LinearFilter;
    this.tiles.needsUpdate = true;
    this.uniforms.tiles = { value: this.tiles };
  }

  async load(): Promise<void> {
    const response = await fetch(tilesUrl);
    if (!response.ok) throw new Error(`${tilesUrl} could not be loaded (${response.status})`);
    this.texels.set(new Uint8Array(await response.arrayBuffer()));
    this.tiles.needsUpdate = true;
  }

  override dispose(): void {
    this.tiles.dispose();
    super.dispose();
  }
}
