import type { Table } from "../table/table";
import type { HexSystem } from "./system-view";

const LOADERS = new Map(
  Object.entries(import.meta.glob<HexSystem>("./*/index.tsx", { import: "default" })).map(([path, load]) => [
    path.split("/")[1],
    load,
  ]),
);

/** null for the card rules, which are part of Table mode itself. */
export const loadSystem = async (system: string = "cards"): Promise<HexSystem | null> =>
  (await LOADERS.get(system)?.()) ?? null;

export async function loadReadyMade(system: string): Promise<readonly Table[]> {
  if (system === "cards") return (await import("./cards/ready-made")).READY_MADE;
  return (await loadSystem(system))?.readyMade ?? [];
}
