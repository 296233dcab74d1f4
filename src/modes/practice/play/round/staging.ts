import { lineOf } from "../../../../activity/order";
import { rememberLast } from "../../../../activity/remember";
import { stageOf as shotStageOf } from "../../../../activity/shot/staging";
import { squaresOn } from "../../../../activity/squares";
import type { Label, NamedView, Stage, Template } from "../../../../activity/stage";
import { pointAt } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import type { TableSize } from "../../../../table/table";
import { overheadView, type Viewpoint } from "../../../../table/viewpoint";
import { edgeRule } from "./aids";
import { callOf, currentShot, type RoundState } from "./state";
import { showsAids } from "./step";

/** More than a shot and its measuring ever use, so that no two shots of a round share a cue. */
const CUES_A_SHOT = 100;
const NOTHING = { tapes: [], lines: [], labels: [] };

const aidsOn = rememberLast(
  (size: TableSize, viewpoint: Viewpoint, rule: boolean, grid: boolean, lengths: Lengths) => ({
    ...(rule ? edgeRule(size, viewpoint.eye, lengths) : NOTHING),
    lines: grid ? squaresOn(size, lengths.square) : [],
  }),
);

const presetsFor = rememberLast((size: TableSize, viewpoint: Viewpoint): NamedView[] => [
  { name: "Player's view", viewpoint, fit: true },
  { name: "Overhead", viewpoint: overheadView(size), fit: true },
]);

/** A reopened shot has no fall, so its template lies where the guess put it. */
function templateAtGuess({ shot: { phase } }: RoundState): Template[] {
  if (!("order" in phase) || phase.order.mode !== "indirect" || !phase.order.weapon.blast) return [];
  const at = pointAt(lineOf(phase.order), phase.order.guess);
  return [{ id: "template 0", at, diameter: phase.order.weapon.blast }];
}

/** The tape ends at the call, so the estimate that is scored gets a label of its own. */
function withEstimate(labels: readonly Label[], state: RoundState, lengths: Lengths): readonly Label[] {
  const [call, fired, { phase }] = [callOf(state), currentShot(state.saved), state.shot];
  if (call === undefined || !fired || !("order" in phase)) return labels;
  const at = { ...pointAt(lineOf(phase.order), fired.guess), z: 0 };
  return labels.flatMap((label) =>
    label.id === "guess"
      ? [
          { ...label, id: "call", text: `Called ${lengths.distance(call)}`, tone: "plain" },
          { ...label, at, text: `Estimate ${lengths.distance(fired.guess)}` },
        ]
      : label,
  );
}

export function stageOf(state: RoundState, lengths: Lengths): Stage {
  const { saved, settings, shot, viewpoint, rules } = state;
  const bare = shotStageOf(shot, lengths);
  const stage = rules.staged?.(bare, state, lengths) ?? bare;
  const { tapes = [], lines = [], labels = [] } = stage;
  const { size, name } = shot.table;
  const aids = showsAids(state) ? aidsOn(size, viewpoint, settings.rule, settings.grid, lengths) : NOTHING;
  return {
    ...stage,
    ...(state.isReopened && !rules.calls && { templates: templateAtGuess(state) }),
    tapes: [...tapes, ...aids.tapes],
    lines: [...lines, ...aids.lines],
    labels: [...withEstimate(labels, state, lengths), ...aids.labels],
    // The camera stays where the player guessed from, since that is the view being learnt. A drill may move it.
    view:
      stage.view !== bare.view
        ? stage.view
        : { key: `${name} ${viewpoint.eye.x} ${state.isReplay}`, viewpoint, fit: true, cut: true },
    presets: [...presetsFor(size, viewpoint), ...stage.presets.filter(({ name }) => name === "Close look")],
    cue: stage.cue && { ...stage.cue, number: saved.number * CUES_A_SHOT + stage.cue.number },
  };
}
