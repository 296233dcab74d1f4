import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readGlb } from "../../src/scene/load-glb";

/** Takes a file's name, or the URL that the app would fetch. */
export const builtFile = (name) =>
  readFileSync(new URL(`../../models/figures/built/${basename(name).split("?")[0]}`, import.meta.url));

export const builtMeshes = (name) => readGlb(new Uint8Array(builtFile(name)).buffer);
