import type { Presented } from "../../../../activity/activity";
import { rememberLast } from "../../../../activity/remember";
import type { UnitChoice } from "../../../../activity/shot/aiming-panel";
import { panelOf, type ShotPanel } from "../../../../activity/shot/panel";
import { stageOf as shotStage } from "../../../../activity/shot/staging";
import { namesOf } from "../../../../activity/shot/state";
import type { Mark, Stage, StageFigure } from "../../../../activity/stage";
import { tableStage } from "../../../../activity/table-stage";
import type { Fates } from "../../../../table/battlefield";
import type { Lengths } from "../../../../table/lengths";
import { modelKey, type Side, unitAt } from "../../../../table/table";
import { afterMoves, edgeOf, viewFromEdge } from "./moves";
import { type ReviewPanel, reviewOf, tallyOf } from "./review";
import {
  type DuelState,
  firersLeft,
  moversLeft,
  otherSide,
  sideUp,
  type Terms,
  turnOf,
  unitsStanding,
} from "./state";
import { hasTwoArmies } from "./step";

export type MovePanel = {
  readonly step: "move";
  readonly movers: readonly UnitChoice[];
  readonly chosen: number | null;
  /** The turn from the table's own directions to the player's. */
  readonly edge: number;
};

/** Only the review has a distance, or an earlier guess. */
export type DuelPanel = {
  readonly terms: Terms;
  readonly side: Side;
  readonly turn: number;
  readonly tally: Readonly<Record<Side, number>>;
} & (
  | { readonly step: "terms"; readonly mayBegin: boolean }
  | MovePanel
  | { readonly step: "fire"; readonly shot: ShotPanel }
  | ReviewPanel
);

const choicesOf = ({ table }: DuelState, units: readonly number[]): UnitChoice[] =>
  units.map((unit) => ({ unit, name: namesOf(table.units)[unit] ?? "", side: unitAt(table, unit).side }));

const moverOf = (state: DuelState, movers = moversLeft(state)): number | null =>
  movers.find((unit) => unit === state.chosen) ?? movers[0] ?? null;

/** Casualties are taken off: left lying where their unit stood, they would mark out its allowance. */
const withoutFallen = rememberLast((figures: readonly StageFigure[], gone: Fates, now: Fates) =>
  figures.filter(({ ref }) => !(gone[modelKey(ref)]?.removed && now[modelKey(ref)]?.removed)),
);

function stageOf(state: DuelState, lengths: Lengths): Stage {
  const { shot, held, step } = state;
  const table = held ? afterMoves(shot.table, [held]) : shot.table;
  const stage = shotStage(step === "fire" ? shot : { ...shot, table, firer: null, target: null }, lengths);
  const figures = withoutFallen(
    stage.figures,
    shot.phase.step === "aiming" ? shot.fates : shot.phase.before.fates,
    shot.fates,
  );
  const mover = step === "move" ? moverOf(state) : null;
  const selected = figures.flatMap(({ ref }): Mark[] =>
    ref.unit === mover ? [{ id: `mover ${modelKey(ref)}`, kind: "selected", model: ref }] : [],
  );
  const edge = { viewpoint: viewFromEdge(state.table, sideUp(state)), fit: true };
  const isFromEye = shot.view?.key.startsWith("eye");
  const tableViews = tableStage(table).presets;
  return {
    ...stage,
    figures,
    marks: [...(stage.marks ?? []), ...selected],
    view: (isFromEye && shot.view) || {
      key: `duel ${sideUp(state)} ${state.goes} ${state.spent.length - Number(shot.phase.step !== "aiming")}`,
      ...edge,
    },
    presets: [
      { name: "Player's view", ...edge },
      ...stage.presets.filter((view) => !tableViews.includes(view)),
    ],
    movable: step === "move",
  };
}

function shotPanel(state: DuelState, lengths: Lengths): ShotPanel {
  // An earlier guess, with where it fell, is a measurement of this table.
  const panel = { ...panelOf(state.shot, lengths), log: [] };
  if (panel.step !== "aiming") return panel;
  const firer = choicesOf(state, firersLeft(state));
  const target = choicesOf(state, unitsStanding(state.shot, otherSide(sideUp(state))));
  return { ...panel, offered: { firer, target }, weapons: panel.weapon ? [panel.weapon] : [] };
}

export function present(state: DuelState, lengths: Lengths): Presented<DuelPanel> {
  const { step, terms, shot } = state;
  const always = { terms, side: sideUp(state), turn: turnOf(state), tally: tallyOf(shot) };
  if (step === "over") {
    const review = reviewOf(state, lengths);
    return { stage: review.stage ?? stageOf(state, lengths), panel: { ...always, ...review.panel } };
  }
  const stage = stageOf(state, lengths);
  if (step === "terms") return { stage, panel: { ...always, step, mayBegin: hasTwoArmies(shot) } };
  if (step === "fire") return { stage, panel: { ...always, step, shot: shotPanel(state, lengths) } };
  const movers = choicesOf(state, moversLeft(state));
  return {
    stage,
    panel: { ...always, step, movers, chosen: moverOf(state), edge: edgeOf(state.table, always.side) },
  };
}
