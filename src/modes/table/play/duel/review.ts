import { callFor } from "../../../../activity/gunnery";
import { rememberLast } from "../../../../activity/remember";
import { namesOf, type ShotState } from "../../../../activity/shot/state";
import type { Stage } from "../../../../activity/stage";
import { tableStage } from "../../../../activity/table-stage";
import { withWorking } from "../../../../activity/working/staging";
import type { WorkedShot } from "../../../../activity/working/working";
import { type Working, workingOf } from "../../../../activity/working/working";
import { sentences } from "../../../../formats/words";
import { firingLine, pointAt, trueDistance } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import type { Table } from "../../../../table/table";
import { miniatureAt, modelKey, SIDE_NAMES, SIDES, type Side, unitAt } from "../../../../table/table";
import { afterMoves, viewFromEdge } from "./moves";
import { type DuelState, type Guess, otherSide, unitsStanding } from "./state";

/** Each side's score: the other's models that have been removed, by whoever's shot. */
export function tallyOf({ table, fates }: ShotState): Record<Side, number> {
  const tally = { blue: 0, red: 0 };
  for (const [key, { removed }] of Object.entries(fates)) {
    const unit = table.units[Number.parseInt(key, 10)];
    if (removed && unit) tally[otherSide(unit.side)] += 1;
  }
  return tally;
}

type Measured = Guess & {
  readonly side: Side;
  readonly table: Table;
  readonly worked: WorkedShot;
  readonly distance: number;
  /** The call that a perfect estimate would have made. */
  readonly perfect: number;
  /** From that call, as a share of the distance. */
  readonly miss: number;
};

const measuredIn = rememberLast(
  (laid: Table, moves: DuelState["moves"], guesses: readonly Guess[], shot: ShotState): Measured[] =>
    guesses.map((one) => {
      const table = afterMoves(laid, moves.slice(0, one.moves));
      const [firer, target] = [miniatureAt(table, one.firer), miniatureAt(table, one.target)];
      const line = firingLine(firer, target, shot.settings.tapeFrom);
      const { side } = unitAt(table, one.firer.unit);
      const distance = trueDistance(line, target);
      const viewpoint = viewFromEdge(laid, side);
      const worked = {
        size: table.size,
        line,
        firer,
        target,
        guess: one.guess,
        template: one.blast,
        viewpoint,
      };
      const perfect = callFor(distance, one.shortBy);
      const miss = Math.abs(one.guess - perfect) / Math.max(distance, 1);
      return { ...one, side, table, worked, distance, perfect, miss };
    }),
);

function resultWords(shot: ShotState, misses: Readonly<Record<Side, number | null>>): string {
  const [last, ...others] = SIDES.filter((side) => unitsStanding(shot, side).length > 0);
  if (last && others.length === 0) return `${SIDE_NAMES[last]} wins, and holds the table`;
  const { blue, red } = tallyOf(shot);
  if (blue !== red)
    return `${blue > red ? "Blue" : "Red"} wins, ${Math.max(blue, red)} to ${Math.min(blue, red)}`;
  if (misses.blue === misses.red) return "A draw";
  return `${(misses.blue ?? Infinity) < (misses.red ?? Infinity) ? "Blue" : "Red"} wins, on closer guesses`;
}

export type ReviewPanel = {
  readonly step: "over";
  readonly result: string;
  readonly averages: string;
  readonly guesses: readonly { readonly side: Side; readonly who: string; readonly how: string }[];
  readonly reviewed: number;
  readonly working: Working | null;
};

function stageOfGuess(laid: Table, one: Measured, working: Working, lengths: Lengths): Stage {
  const bare = tableStage(one.table);
  const fallen = new Set(one.fallen);
  const end = pointAt(one.worked.line, one.guess);
  const stage: Stage = {
    ...bare,
    figures: bare.figures.filter(({ ref }) => !fallen.has(modelKey(ref))),
    view: { key: `duel review ${one.side}`, viewpoint: viewFromEdge(laid, one.side), fit: true },
    marks: (["firer", "target"] as const).map((kind) => ({ id: kind, kind, model: one[kind] })),
    rings: [{ id: "guess", at: end, diameter: one.blast ?? 0.6, style: "dashed", tone: "guess" }],
    labels: [
      { id: "guess", at: { ...end, z: 0 }, text: `Guess ${lengths.distance(one.guess)}`, tone: "guess" },
    ],
  };
  return withWorking(stage, working, lengths);
}

/** Only now is anything measured. With no guess to show, the stage is null. */
export function reviewOf(state: DuelState, lengths: Lengths): { stage: Stage | null; panel: ReviewPanel } {
  const { table, shot, reviewed } = state;
  const all = measuredIn(table, state.moves, state.guesses, shot);
  const meanMiss = (side: Side): number | null => {
    const own = all.filter((one) => one.side === side);
    return own.length === 0
      ? null
      : Math.round((1000 * own.reduce((sum, { miss }) => sum + miss, 0)) / own.length) / 10;
  };
  const misses = { blue: meanMiss("blue"), red: meanMiss("red") };
  const names = namesOf(table.units);
  const shown = all[reviewed];
  const working = shown ? workingOf(shown.worked, lengths) : null;
  return {
    stage: (shown && working && stageOfGuess(table, shown, working, lengths)) || null,
    panel: {
      step: "over",
      result: resultWords(shot, misses),
      averages: sentences(
        ...SIDES.map((side) =>
          misses[side] === null
            ? `${SIDE_NAMES[side]} made no guess.`
            : `${SIDE_NAMES[side]} was ${misses[side].toFixed(1)}% out on average.`,
        ),
      ),
      guesses: all.map(({ side, turn, firer, target, guess, distance, perfect }) => ({
        side,
        who: `Turn ${turn}, ${SIDE_NAMES[side]}: ${names[firer.unit]} at ${names[target.unit]}`,
        how: `${lengths.distance(guess)} for ${lengths.distance(distance)}${perfect < distance ? `, best called ${lengths.distance(perfect)}` : ""}: ${lengths.miss(guess, perfect)}`,
      })),
      reviewed,
      working,
    },
  };
}
