import * as shot from "../../src/activity/shot";
import { seeded } from "../../src/chance/random";
import { present } from "../../src/modes/table/play/preview/present";
import type { PreviewState } from "../../src/modes/table/play/preview/state";
import { init, step } from "../../src/modes/table/play/preview/step";
import cards from "../../src/systems/cards/gunnery";
import cardOdds from "../../src/systems/cards/play/forecaster";
import fantasy from "../../src/systems/fantasy/gunnery";
import fantasyOdds from "../../src/systems/fantasy/play/forecaster";
import { INCHES } from "../../src/table/lengths";
import { newUnit, regiment } from "../../src/table/new-unit";
import { STANDARD_SIZE } from "../../src/table/table";
import { stepAndSearch } from "../modes/table/play/searching";
import { atMost, median, type Row, written } from "./bench";

const MOVES = 200;
const ROUNDS = 7;

const MORTAR = { figure: "mortar", gunnery: cards, forecaster: cardOdds };
const STONE_THROWER = { figure: "trebuchet", gunnery: fantasy, forecaster: fantasyOdds };

/** A firer, and one block of orcs base to base, so that the template is always in the thick of them. */
function previewOver(models: number, { figure, gunnery, forecaster }): PreviewState {
  const ranks = models > 1000 ? 40 : 20;
  const units = [
    newUnit(figure, "blue", { x: 36, y: 2, rotation: 0 }),
    newUnit("orc", "red", { x: 36, y: 27, rotation: 180 }, { formation: regiment(models / ranks, ranks) }),
  ];
  return init(
    shot.init({
      gunnery,
      table: { name: "Horde", size: STANDARD_SIZE, terrain: [], units },
      random: seeded(1),
    }),
    forecaster,
  );
}

/** One move is the step and the whole of `present`: coverage, counts, odds and the stage. */
function msPerMove(models: number, placing: "free" | "indirect", firer = MORTAR): number {
  const drag = {
    type: "drag",
    subject: { kind: "template", id: "preview" },
    from: { x: 0, y: 0 },
    shift: false,
  } as const;
  let state = step(previewOver(models, firer), { type: "choosePlacing", placing });
  state = step(state, { ...drag, phase: "start", to: drag.from });
  const round = (): number => {
    const started = performance.now();
    for (let move = 0; move < MOVES; move += 1) {
      state = step(state, { ...drag, phase: "move", to: { x: 2 * Math.cos(move), y: 6 * Math.sin(move) } });
      if (!present(state, INCHES).panel.odds?.losses.red.mean)
        throw new Error("The template has no odds to time");
    }
    return (performance.now() - started) / MOVES;
  };
  return median(Array.from({ length: ROUNDS }, round));
}

function searchRow(type: "bestSpot" | "bestShot", name: string, firer = MORTAR): Row {
  const state = previewOver(2000, firer);
  const started = performance.now();
  stepAndSearch(state, { type });
  return { measure: `${name} among 2,000 models`, figure: written(performance.now() - started, "ms") };
}

export default async (): Promise<Row[]> => [
  ...(["free", "indirect"] as const).flatMap((placing) => {
    const [many, few] = [msPerMove(2000, placing), msPerMove(200, placing)];
    const what = `Template drag (${placing}) with live odds`;
    return [
      atMost(`${what}, 2,000 models`, many, 4, "ms"),
      atMost(`${what}, 2,000 against 200 models`, many / few, 12, "×", `${written(few, "ms")} at 200`),
    ];
  }),
  searchRow("bestSpot", "Best spot"),
  atMost(
    "Stone thrower drag with live odds, 2,000 models",
    msPerMove(2000, "indirect", STONE_THROWER),
    8,
    "ms",
  ),
  searchRow("bestShot", "A stone thrower's Best shot", STONE_THROWER),
];
