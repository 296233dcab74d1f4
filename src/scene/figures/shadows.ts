import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DynamicDrawUsage,
  LinearFilter,
  type Matrix4,
  Mesh,
  RedFormat,
  ShaderMaterial,
  Vector3,
} from "three";
import tilesUrl from "../../../models/figures/built/shadows.bin?url&no-inline";
import { SHADOW_TILES, TILE_TEXELS } from "./shadow-tiles";

const VERTEX = `
attribute vec3 shade;
varying vec3 vShade;
void main() {
  vShade = shade;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.));
}`;

const FRAGMENT = `
uniform sampler2D tiles;
varying vec3 vShade;
void main() {
  gl_FragColor = vec4(.04, .05, .03, vShade.z * texture2D(tiles, vShade.xy).r);
}`;

const QUAD = [0, 1, 2, 2, 1, 3];
const point = new Vector3();

/**
 * Soft shadows, from tiles that `npm run models` paints. They are one mesh and not instances,
 * since a software renderer spends longer starting an instance than drawing two triangles.
 */
export class Shadows {
  private readonly texels = new Uint8Array(SHADOW_TILES.length * TILE_TEXELS ** 2);
  private readonly tiles = new DataTexture(
    this.texels,
    TILE_TEXELS,
    SHADOW_TILES.length * TILE_TEXELS,
    RedFormat,
  );
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { tiles: { value: this.tiles } },
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    }),
  );
  private corners = new BufferAttribute(new Float32Array(), 3);
  private shades = new BufferAttribute(new Float32Array(), 3);
  private count = 0;

  constructor() {
    this.tiles.magFilter = this.tiles.minFilter = LinearFilter;
    this.tiles.needsUpdate = true;
    this.mesh.frustumCulled = false;
    // Under every other clear thing, such as a template.
    this.mesh.renderOrder = -1;
  }

  async load(): Promise<void> {
    const response = await fetch(tilesUrl);
    if (!response.ok) throw new Error(`${tilesUrl} could not be loaded (${response.status})`);
    this.texels.set(new Uint8Array(await response.arrayBuffer()));
    this.tiles.needsUpdate = true;
  }

  /** Starts afresh, with room for `most` shadows. */
  clear(most: number): void {
    if (4 * most > this.corners.count) this.makeRoom(2 * most);
    this.count = 0;
    this.mesh.visible = false;
    this.corners.needsUpdate = this.shades.needsUpdate = true;
  }

  /** `matrix` places a level square of side 1. */
  add(matrix: Matrix4, tile: number, strength: number): void {
    for (let corner = 0; corner < 4; corner++) {
      const across = corner % 2;
      const ahead = corner >> 1;
      point.set(across - 0.5, 0, 0.5 - ahead).applyMatrix4(matrix);
      this.corners.setXYZ(4 * this.count + corner, point.x, point.y, point.z);
      this.shades.setXYZ(4 * this.count + corner, across, (tile + ahead) / SHADOW_TILES.length, strength);
    }
    this.count += 1;
    this.mesh.visible = true;
    this.mesh.geometry.setDrawRange(0, QUAD.length * this.count);
  }

  dispose(): void {
    this.tiles.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private makeRoom(shadows: number): void {
    this.corners = new BufferAttribute(new Float32Array(12 * shadows), 3).setUsage(DynamicDrawUsage);
    this.shades = this.corners.clone();
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setAttribute("position", this.corners)
      .setAttribute("shade", this.shades)
      .setIndex(Array.from({ length: shadows }, (_, quad) => QUAD.map((corner) => 4 * quad + corner)).flat());
  }
}
