import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from "three";

/** Each attribute's name and its number of floats, in order. */
type Attributes = Readonly<Record<string, number>>;

/** What a row is: one corner of a triangle, or a whole quad, whose `position` runs from -1 to 1 in x and y. */
type Row = "corner" | "quad";

const QUAD_CORNERS = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
const QUAD_INDEXES = [0, 1, 2, 0, 2, 3];

/** The order in which see-through things are drawn, after the scenery's and the figures' own. */
export const LAYERS = {
  hexes: 10,
  under: 11,
  onBases: 12,
  smoke: 13,
  hiddenStrokes: 14,
  strokes: 15,
  over: 16,
} as const;

/**
 * A list of numbers that is often replaced, drawn in one call. Its buffer only ever grows.
 * Quads are not instanced, since software WebGL pays for each instance as if it were a call.
 */
export class VertexBatch {
  private readonly geometry = new BufferGeometry();
  private readonly stride: number;
  private readonly meshes: Mesh<BufferGeometry, Material>[] = [];
  private buffer: InterleavedBuffer | null = null;

  constructor(
    private readonly row: Row,
    private readonly attributes: Attributes,
  ) {
    this.stride = Object.values(attributes).reduce((sum, floats) => sum + floats);
    this.geometry.boundingSphere = new Sphere();
  }

  mesh(material: Material, renderOrder: number): Mesh {
    const mesh = new Mesh(this.geometry, material);
    Object.assign(mesh, { renderOrder, frustumCulled: false, visible: false });
    this.meshes.push(mesh);
    return mesh;
  }

  set(numbers: readonly number[]): void {
    const { stride } = this;
    const rows = numbers.length / stride;
    for (const mesh of this.meshes) mesh.visible = rows > 0;
    if (rows === 0) return;
    const copies = this.row === "quad" ? 4 : 1;
    const corners = rows * copies;
    const buffer = this.buffer && this.buffer.count >= corners ? this.buffer : this.grow(corners * 2);
    for (let corner = 0; corner < corners; corner += 1) {
      const from = Math.floor(corner / copies) * stride;
      for (let float = 0; float < stride; float += 1)
        buffer.array[corner * stride + float] = numbers[from + float] ?? 0;
    }
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, corners * stride);
    buffer.needsUpdate = true;
    this.geometry.setDrawRange(0, this.row === "quad" ? rows * 6 : rows);
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.meshes) material.dispose();
  }

  private grow(corners: number): InterleavedBuffer {
    // This frees the old buffer on the GPU. The geometry is uploaded again when it is next drawn.
    this.geometry.dispose();
    const buffer = new InterleavedBuffer(new Float32Array(corners * this.stride), this.stride);
    let offset = 0;
    for (const [name, floats] of Object.entries(this.attributes)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, floats, offset));
      offset += floats;
    }
    if (this.row === "quad") {
      const positions = new Float32Array(corners * 3).map((_, at) => QUAD_CORNERS[at % 12] ?? 0);
      const indexes = new Uint32Array(corners * 1.5).map(
        (_, at) => Math.floor(at / 6) * 4 + (QUAD_INDEXES[at % 6] ?? 0),
      );
      this.geometry.setAttribute("position", new BufferAttribute(positions, 3));
      this.geometry.setIndex(new BufferAttribute(indexes, 1));
    }
    this.buffer = buffer.setUsage(DynamicDrawUsage);
    return buffer;
  }
}
