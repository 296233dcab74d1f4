import { Document, Logger, NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRMeshQuantization } from "@gltf-transform/extensions";
import { quantize, reorder } from "@gltf-transform/functions";
import { MeshoptEncoder } from "meshoptimizer";
import type { Baked } from "./bake";

const POSITION_BITS = 11;

/** One node for each named mesh. Normals are left out: vertices are split at creases, so the reader can find them. */
export async function writeGlb(meshes: Readonly<Record<string, Baked>>): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const document = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  const buffer = document.createBuffer();
  const scene = document.createScene();
  for (const [name, { positions, paint, indices }] of Object.entries(meshes)) {
    const primitive = document
      .createPrimitive()
      .setAttribute("POSITION", document.createAccessor("", buffer).setType("VEC3").setArray(positions))
      .setAttribute("_PAINT", document.createAccessor("", buffer).setType("VEC4").setArray(paint))
      .setIndices(document.createAccessor("", buffer).setArray(indices));
    scene.addChild(document.createNode(name).setMesh(document.createMesh().addPrimitive(primitive)));
  }
  await document.transform(
    reorder({ encoder: MeshoptEncoder, target: "size" }),
    quantize({ pattern: /^POSITION$/, quantizePosition: POSITION_BITS }),
  );
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.QUANTIZE });
  return new NodeIO()
    .registerExtensions([EXTMeshoptCompression, KHRMeshQuantization])
    .registerDependencies({ "meshopt.encoder": MeshoptEncoder })
    .writeBinary(document);
}
