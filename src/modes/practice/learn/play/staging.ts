import type { Stage } from "../../../../activity/stage";
import { tableStage } from "../../../../activity/table-stage";
import { withWorking } from "../../../../activity/working/staging";
import type { Working } from "../../../../activity/working/working";
import { pointAt } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import { closeLook } from "../../../../table/viewpoint";
import { labelAt, together } from "./drawing";
import { type Exercise, FIRER, TARGET } from "./exercise";
import type { Drawing } from "./lesson";
import { templateIn } from "./placing";

/** The whole table from where the player stands, with a drawing on it. */
export const stageOf = ({ table, viewpoint }: Exercise, ...drawings: readonly Drawing[]): Stage => ({
  ...tableStage(table),
  ...together(...drawings),
  marks: [
    { id: "firer", model: FIRER, kind: "firer" },
    { id: "target", model: TARGET, kind: "target" },
  ],
  view: { key: `${table.name} ${table.size.width}`, viewpoint, fit: true, cut: true },
  presets: [{ name: "Player's view", viewpoint, fit: true }],
});

/** With the true tape, and the template where the guess would have put it. */
export function measuredStage(
  exercise: Exercise,
  working: Working | null,
  lengths: Lengths,
  guess?: number,
  more: Drawing = {},
): Stage {
  const { line, target, distance } = exercise;
  const at = guess === undefined ? null : pointAt(line, guess);
  const stage = stageOf(exercise, more, {
    tapes: [{ id: "truth", from: line.start, to: pointAt(line, distance), tone: "truth" }],
    templates: at ? [{ id: "guess", at, diameter: templateIn(lengths) }] : [],
    labels: [
      { ...labelAt(target, `True ${lengths.distance(distance)}`, "truth"), id: "truth" },
      ...(at && guess ? [{ ...labelAt(at, `Guess ${lengths.distance(guess)}`, "guess"), id: "guess" }] : []),
    ],
  });
  const close = {
    name: "Close look",
    viewpoint: closeLook({ x: target.x, y: target.y, z: 0 }, { x: 0, y: 1 }, 26),
  };
  return { ...(working ? withWorking(stage, working, lengths) : stage), presets: [...stage.presets, close] };
}
