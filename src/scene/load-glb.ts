import { BufferAttribute, BufferGeometry, Color, SRGBColorSpace } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";

/** Geometries by node name, each with `position`, `normal`, a linear `color` and the paint `mask`. */
export type Meshes = ReadonlyMap<string, BufferGeometry>;

type Packing = { byteOffset?: number; byteLength: number; byteStride: number; count: number; mode: string };

/** The part of glTF that models/write-glb.ts writes. Reading only that spares the player three's full loader. */
type Gltf = {
  nodes: { name: string; mesh: number; translation?: number[]; scale?: number[] }[];
  meshes: { primitives: [{ attributes: { POSITION: number; _PAINT: number }; indices: number }] }[];
  accessors: { bufferView: number; byteOffset?: number; count: number; componentType: number }[];
  bufferViews: { extensions: { EXT_meshopt_compression: Packing } }[];
};

const MAGIC = 0x46546c67;
const JSON_START = 20;
const CHUNK_HEADER = 8;
const UNSIGNED_SHORT = 5123;
const SHORT_MAX = 32767;

const LINEAR = Float32Array.from(
  { length: 256 },
  (_, byte) => new Color().setRGB(byte / 255, 0, 0, SRGBColorSpace).r,
);

function entry<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new Error("The model file is damaged");
  return found;
}

export async function readGlb(file: ArrayBuffer): Promise<Meshes> {
  const header = new DataView(file);
  if (file.byteLength < JSON_START || header.getUint32(0, true) !== MAGIC) throw new Error("Not a GLB file");
  const jsonLength = header.getUint32(12, true);
  const gltf: Gltf = JSON.parse(new TextDecoder().decode(new Uint8Array(file, JSON_START, jsonLength)));

  await MeshoptDecoder.ready;
  const views = gltf.bufferViews.map(({ extensions }) => {
    const { byteOffset = 0, byteLength, byteStride, count, mode } = extensions.EXT_meshopt_compression;
    const packed = new Uint8Array(file, JSON_START + jsonLength + CHUNK_HEADER + byteOffset, byteLength);
    const bytes = new Uint8Array(count * byteStride);
    MeshoptDecoder.decodeGltfBuffer(bytes, count, byteStride, packed, mode);
    return { buffer: bytes.buffer, byteStride };
  });
  const bytesOf = (accessor: number): ArrayBuffer => {
    const { bufferView, byteOffset = 0, count } = entry(gltf.accessors, accessor);
    const { buffer, byteStride } = entry(views, bufferView);
    return buffer.slice(byteOffset, byteOffset + count * byteStride);
  };

  return new Map(
    gltf.nodes.map(({ name, mesh, translation = [0, 0, 0], scale = [1, 1, 1] }) => {
      const [{ attributes, indices }] = entry(gltf.meshes, mesh).primitives;
      const shorts = new Int16Array(bytesOf(attributes.POSITION));
      const paint = new Uint8Array(bytesOf(attributes._PAINT));
      const count = paint.length / 4;
      const positions = new Float32Array(3 * count);
      const colours = new Float32Array(3 * count);
      const masks = new Float32Array(count);
      for (let vertex = 0; vertex < count; vertex++) {
        masks[vertex] = paint[4 * vertex + 3] ?? 0;
        for (let axis = 0; axis < 3; axis++) {
          const share = (shorts[4 * vertex + axis] ?? 0) / SHORT_MAX;
          positions[3 * vertex + axis] = share * (scale[axis] ?? 1) + (translation[axis] ?? 0);
          colours[3 * vertex + axis] = LINEAR[paint[4 * vertex + axis] ?? 0] ?? 0;
        }
      }
      const Indices =
        entry(gltf.accessors, indices).componentType === UNSIGNED_SHORT ? Uint16Array : Uint32Array;
      const geometry = new BufferGeometry()
        .setAttribute("position", new BufferAttribute(positions, 3))
        .setAttribute("color", new BufferAttribute(colours, 3))
        .setAttribute("mask", new BufferAttribute(masks, 1))
        .setIndex(new BufferAttribute(new Indices(bytesOf(indices)), 1));
      geometry.computeVertexNormals();
      return [name, geometry];
    }),
  );
}

const loads = new Map<string, Promise<Meshes>>();

/** Fetches a file once. A load that fails is forgotten, so that the next call tries again. */
export function loadGlb(url: string): Promise<Meshes> {
  const known = loads.get(url);
  if (known) return known;
  const load = fetch(url).then(async (response) => {
    if (!response.ok) throw new Error(`${url} could not be loaded (${response.status})`);
    return readGlb(await response.arrayBuffer());
  });
  loads.set(url, load);
  load.catch(() => loads.delete(url));
  return load;
}
