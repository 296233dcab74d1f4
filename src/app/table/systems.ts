import type { RuleSystem, Table } from "../../table/table";
import type { HexSystem } from "./hex-system";

const LOADERS = new Map(
  Object.entries(import.meta.glob<HexSystem>("./systems/*.{ts,tsx}", { import: "default" })).map(
    ([path, load]) => [path.replace(/^.*\/|\..*$/g, ""), load],
  ),
);

export const hasSystem = (system: RuleSystem): boolean => system === "cards" || LOADERS.has(system);

/** null for the card rules, which are part of Table mode itself. */
export const loadSystem = async (system: string = "cards"): Promise<HexSystem | null> =>
  (await LOADERS.get(system)?.()) ?? null;

export async function loadReadyMade(system: string): Promise<readonly Table[]> {
  if (system === "cards") return (await import("../../play/library/ready-made")).READY_MADE;
  return (await loadSystem(system))?.readyMade ?? [];
}
