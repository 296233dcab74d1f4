import * as shot from "../../src/activity/shot";
import { seeded } from "../../src/chance/random";
import { init } from "../../src/modes/table/play/preview/step";
import gunnery from "../../src/systems/cards/gunnery";
import forecaster from "../../src/systems/cards/play/forecaster";
import { newUnit, regiment } from "../../src/table/new-unit";
import { STANDARD_SIZE } from "../../src/table/table";
import { openTable, press } from "../browser/player";
import { stepAndSearch } from "../modes/table/play/searching";
import { atMost, type Bench, cpuMs, median, type Row, written } from "./bench";
import { probedPage } from "./probed-page";

/** The CPU time of release bc22672, bundled, on these tables of 2,000, on the machine that docs/performance.md names. */
const RELEASED_MS = { indirect: 1780, direct: 2560 };

type Mode = keyof typeof RELEASED_MS;

/** One block of orcs. For direct fire they are in companies, and a wall hides them all, so that no target ends the search early. */
export function horde(models: number, mode: Mode) {
  const ranks = models > 1000 ? 40 : 20;
  const wall = { kind: "wall", x: 36, y: 5, rotation: 0, width: 70, depth: 1, height: 4 } as const;
  const firer = newUnit("mortar", "blue", { x: 36, y: 2, rotation: 0 });
  const orcs = newUnit(
    "orc",
    "red",
    { x: 36, y: 27, rotation: 180 },
    { formation: regiment(models / ranks, ranks) },
  );
  const companies = Array.from({ length: models / 20 }, (_, index) => ({
    ...orcs,
    name: `Company ${index + 1}`,
    models: orcs.models.slice(index * 20, index * 20 + 20),
  }));
  const units = mode === "direct" ? [{ ...firer, weapon: "Tank gun" }, ...companies] : [firer, orcs];
  return { name: "Horde", size: STANDARD_SIZE, terrain: mode === "direct" ? [wall] : [], units };
}

function timerOf(models: number, mode: Mode): () => number {
  const state = init(shot.init({ gunnery, table: horde(models, mode), random: seeded(1) }), forecaster);
  // A small search is repeated, so that each timing holds as much work, and its share of garbage collection.
  const repeats = 2000 / models;
  const batch = () => Array.from({ length: repeats }, () => stepAndSearch(state, { type: "bestShot" }));
  return () => cpuMs(batch) / repeats;
}

export const searchRows = (): Row[] =>
  (["indirect", "direct"] as const).flatMap((mode) => {
    const timers = [timerOf(2000, mode), timerOf(200, mode)];
    // They take turns, so that neither pays alone for compiling the search.
    const rounds = Array.from({ length: 11 }, () => timers.map((timer) => timer()));
    const [many, few] = timers.map((_, size) => median(rounds.map((round) => round[size])));
    const released = RELEASED_MS[mode];
    const what = `Best shot (${mode}), 2,000 models`;
    return [
      atMost(
        `${what}, against bc22672`,
        many / released,
        0.2,
        "×",
        `${written(many, "ms")} against ${written(released, "ms")}`,
      ),
      atMost(`${what}, against 200`, many / few, 12, "×", `${written(few, "ms")} at 200`),
    ];
  });

/** From one frame to the next, for as long as the progress bar shows. */
export async function longestWait({ browser, url }: Bench): Promise<Row> {
  const page = await probedPage(browser);
  await page.goto(`${url}#/table`);
  await openTable(page, { format: "fall-of-shot/table", version: 1, ...horde(2000, "indirect") });
  await page.getByRole("tab", { name: "Preview" }).click();
  await page.getByRole("button", { name: "Best shot" }).waitFor();
  // Software WebGL takes seconds over the first pictures of so many figures.
  await page.waitForTimeout(8000);
  await page.evaluate(`{
    globalThis.waits = [];
    let last = null;
    const frame = () => {
      const now = document.querySelector("progress") && performance.now();
      if (now && last) waits.push(now - last);
      last = now;
      requestAnimationFrame(frame);
    };
    frame();
  }`);
  await press(page, "Best shot");
  await page.getByText(/^Best shot( found)?: declare/).waitFor();
  const waits = await page.evaluate<number[]>("waits");
  if (waits.length === 0) throw new Error("No frame was drawn during the search");
  return atMost(
    "Longest wait for a frame during Best shot, 2,000 models",
    Math.max(...waits),
    100,
    "ms",
    `${waits.length} frames`,
  );
}

export default async (bench: Bench): Promise<Row[]> => [...searchRows(), await longestWait(bench)];
