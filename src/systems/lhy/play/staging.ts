import { rememberLast } from "../../../activity/remember";
import type { Mark, Stage, StageFigure } from "../../../activity/stage";
import { type Hex, hexIsOnTable, neighbours } from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import type { Table } from "../../../table/table";
import {
  hexNotice,
  hexStage,
  highlight,
  lineBetween,
  type Markings,
  viewsAlong,
} from "../../hex/play/staging";
import { standInHexes } from "../../hex/play/standing";
import { gridIsShown } from "../../hex/play/state";
import { overlayTintedBy } from "../../hex/play/tints";
import { forceAt } from "../../hex/rules/board";
import { terrainAt } from "../rules/board";
import { stepsOf } from "../rules/counters";
import { type Force, type Game, sightIn } from "../rules/game";
import { barrageOf } from "./barrage";
import { refugeOf, type Withdrawal } from "./commands";
import { statusCounters } from "./counters";
import { callOf, type LhyState } from "./state";

/** Three figures for two steps, two for one, and one for a leader, a team or a vehicle. */
const figuresShown = (force: Force): number => (force.kind === "gun" ? 1 : stepsOf(force) + 1);

const figuresOf = rememberLast((table: Table, { grid, forces }: Game): StageFigure[] => {
  const stands = forces.map((force) => ({ hex: force.hex, models: figuresShown(force), fallen: force.lost }));
  return standInHexes(table, grid, stands);
});

const rememberedCounters = rememberLast(statusCounters);

export const overlay = overlayTintedBy(terrainAt);

/** The thread with whatever blocks or hinders it, and the seven hexes on which markers may fall. */
function aimMarkings(game: Game, from: Hex, to: Hex): Markings {
  const { grid } = game;
  const { view, causes } = sightIn(game, from, to);
  const [tone, text] =
    view === "blocked" ? (["danger", "Blocks"] as const) : (["warning", "Hinders"] as const);
  const around = view === "blocked" ? [] : neighbours(to).filter((hex) => hexIsOnTable(grid, hex));
  return {
    lines: lineBetween(grid, from, to, "thread", view === "clear" ? "plain" : tone),
    hexHighlights: [
      highlight(to, "guess", "fill"),
      ...around.map((hex) => highlight(hex, "guess")),
      ...causes.map((hex) => highlight(hex, tone)),
    ],
    labels: causes.slice(0, 1).map((hex) => hexNotice(grid, hex, text, tone)),
  };
}

const withdrawalMarkings = ({ grid }: Game, { force, hexes, hex }: Withdrawal): Markings => ({
  lines: lineBetween(grid, force.hex, hex, "arrow", "good"),
  hexHighlights: [...hexes.map((each) => highlight(each, "good")), highlight(hex, "good", "fill")],
});

function marksOf({ game, underway, task, observer, target, unit }: LhyState): Mark[] {
  const mark = (kind: Mark["kind"], index: number | null | undefined, word?: string): Mark[] =>
    index === null || index === undefined ? [] : [{ id: kind, kind, word, model: { unit: index, model: 0 } }];
  if (game.withdrawing.length > 0) return mark("firer", game.withdrawing[0], "Withdraws");
  if (underway) return underway.procedure.kind === "request" ? mark("firer", observer, "Observer") : [];
  if (task === "units") return mark("firer", unit, "Selected");
  const named = target && "unit" in target && target.unit !== observer ? target.unit : null;
  return [...mark("firer", observer, "Observer"), ...mark("target", named)];
}

export function stageOf(state: LhyState, lengths: Lengths): Stage {
  const { table, game, underway, observer } = state;
  const shown = gridIsShown(state);
  const figures = figuresOf(table, game);
  const barrage = barrageOf(game, underway, shown);
  const procedure = underway?.procedure;
  const call = callOf(state);
  const refuge = refugeOf(state);
  const eye = observer === null ? null : forceAt(game, observer).hex;
  const aiming =
    !underway && state.task === "fire" && shown && eye && call ? aimMarkings(game, eye, call.hex) : null;
  const markings = refuge ? withdrawalMarkings(game, refuge) : aiming;
  const inHand = state.task === "units" && state.unit !== null ? forceAt(game, state.unit).hex : call?.hex;
  const focus =
    procedure?.kind === "request"
      ? procedure.target
      : procedure && "hex" in procedure
        ? procedure.hex
        : inHand;
  return hexStage(state, lengths, {
    ...markings,
    presets: eye && focus ? viewsAlong(game, eye, focus, "observer") : [],
    figures,
    counters: [...barrage.counters, ...rememberedCounters(game, figures)],
    smoke: barrage.smoke,
    arcs: barrage.arcs,
    marks: marksOf(state),
    hexes: shown ? overlay(table) : undefined,
    hexHighlights: shown ? [...barrage.impactHexes, ...(markings?.hexHighlights ?? [])] : [],
    seconds: barrage.seconds,
  });
}
