import {
  BufferGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from "three";

/** Each attribute's name and its number of floats, in order. */
type Layout = Readonly<Record<string, number>>;

/** A list of numbers that is often replaced, drawn in one call. Its buffer only ever grows. */
export class Batch {
  readonly geometry: BufferGeometry;
  private readonly layout: Layout;
  private readonly stride: number;
  private readonly meshes: Mesh[] = [];
  private buffer: InterleavedBuffer | null = null;

  /** `corners` are triangles of x, y, z, drawn once for each row. Without them, each row is a corner. */
  constructor(layout: Layout, corners?: readonly number[]) {
    this.layout = layout;
    this.stride = Object.values(layout).reduce((sum, floats) => sum + floats);
    this.geometry = corners ? new InstancedBufferGeometry() : new BufferGeometry();
    this.geometry.boundingSphere = new Sphere();
    if (corners) this.geometry.setAttribute("position", new Float32BufferAttribute([...corners], 3));
  }

  mesh(material: Material, renderOrder: number): Mesh {
    const mesh = new Mesh(this.geometry, material);
    Object.assign(mesh, { renderOrder, frustumCulled: false, visible: false });
    this.meshes.push(mesh);
    return mesh;
  }

  set(numbers: readonly number[]): void {
    const rows = numbers.length / this.stride;
    for (const mesh of this.meshes) mesh.visible = rows > 0;
    if (rows === 0) return;
    const buffer = this.buffer && this.buffer.count >= rows ? this.buffer : this.grow(rows * 2);
    buffer.set(numbers, 0);
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, numbers.length);
    buffer.needsUpdate = true;
    if (this.geometry instanceof InstancedBufferGeometry) this.geometry.instanceCount = rows;
    else this.geometry.setDrawRange(0, rows);
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.meshes) (material as Material).dispose();
  }

  private grow(rows: number): InterleavedBuffer {
    // This frees the old buffer on the GPU. The geometry is uploaded again when it is next drawn.
    this.geometry.dispose();
    const Kind =
      this.geometry instanceof InstancedBufferGeometry ? InstancedInterleavedBuffer : InterleavedBuffer;
    const buffer = new Kind(new Float32Array(rows * this.stride), this.stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, floats] of Object.entries(this.layout)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, floats, offset));
      offset += floats;
    }
    this.buffer = buffer;
    return buffer;
  }
}

/** Two triangles, with x from `left` to 1 and y from -1 to 1. */
export const quad = (left: number): number[] => [
  left,
  -1,
  0,
  1,
  -1,
  0,
  1,
  1,
  0,
  left,
  -1,
  0,
  1,
  1,
  0,
  left,
  1,
  0,
];

/** The order in which see-through things are drawn, after the scenery's and the figures' own. */
export const LAYERS = { hexes: 10, under: 11, smoke: 12, hiddenStrokes: 13, strokes: 14, over: 15 } as const;
