import type { Page } from "@playwright/test";
import { FIGURE_NAMES } from "../../src/table/figures";
import { TERRAIN, TERRAIN_NAMES } from "../../src/table/terrain";

const FOOT = ["rifleman", "archer", "spearman", "swordsman", "orc"];
/** The kinds that the benchmark has always used, so that its figures can be compared. */
const KINDS = FIGURE_NAMES.slice(0, 12);

/**
 * A table file with every kind of terrain across its middle, one of each of KINDS on each side, and infantry in
 * units of up to twenty to make up the number.
 */
export function crowdedTable(figures: number) {
  const terrain = TERRAIN_NAMES.map((kind, index) => ({
    kind,
    x: 6 + (index % 7) * 10,
    y: index < 7 ? 20 : 28,
    ...TERRAIN[kind].usual,
  }));
  const foot = figures / 2 - KINDS.length;
  const files = Math.min(68, Math.ceil(foot / 2));
  const units = ["blue", "red"].flatMap((side) => {
    const place = (x: number, y: number) => (side === "blue" ? { x, y } : { x, y: 48 - y, rotation: 180 });
    const singles = KINDS.map((figure, index) => ({
      name: `${side} ${figure}`,
      side,
      weapon: "Mortar",
      models: [{ figure, ...place(4 + index * 5.8, 2.2) }],
    }));
    const ranks = Array.from({ length: foot }, (_, index) => ({
      figure: FOOT[Math.floor(index / 20) % FOOT.length],
      ...place(2.5 + ((index % files) * 68) / files, 5 + Math.floor(index / files)),
    }));
    const companies = Array.from({ length: Math.ceil(foot / 20) }, (_, index) => ({
      name: `${side} company ${index + 1}`,
      side,
      models: ranks.slice(index * 20, index * 20 + 20),
    }));
    return [...singles, ...companies];
  });
  const name = `${figures} figures`;
  return { format: "fall-of-shot/table", version: 1, name, size: { width: 72, depth: 48 }, terrain, units };
}

/** Opens it in Table mode, and waits until its units are offered. */
export async function openCrowdedTable(page: Page, figures: number): Promise<void> {
  const table = crowdedTable(figures);
  const file = {
    name: "crowded.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(table)),
  };
  await page.getByLabel("Open table").setInputFiles(file);
  await page.getByLabel("Target", { exact: true }).selectOption({ label: table.units.at(-1).name });
}
