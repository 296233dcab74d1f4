import { rememberLast } from "../../../activity/remember";
import type { HexHighlight, Label, Line, Mark, Stage, StageFigure } from "../../../activity/stage";
import { tableStage } from "../../../activity/table-stage";
import { type Hex, hexCentre, hexIsOnTable, hexKey, neighbours, sameHex } from "../../../table/hexes";
import type { Table } from "../../../table/table";
import { boardView, openingView, viewsAlong } from "../../hex/play/board-view";
import { guessStaging, TAPE_SECONDS } from "../../hex/play/guessed-range";
import { standInHexes } from "../../hex/play/standing";
import { stepsOf } from "../rules/counters";
import { type Force, forceAt, type Game, sightIn } from "../rules/game";
import { barrageOf } from "./barrage";
import { statusCounters } from "./counters";
import { refugeOf } from "./orders";
import { overlayOf } from "./overlay";
import { callOf, gridIsShown, type LhyState } from "./state";

/** Three figures for two steps, two for one, and one for a leader, a team or a vehicle. */
const figuresShown = (force: Force): number => (force.kind === "gun" ? 1 : stepsOf(force) + 1);

const figuresOf = rememberLast((table: Table, { grid, forces }: Game): StageFigure[] => {
  const stands = forces.map((force) => ({ hex: force.hex, models: figuresShown(force) }));
  return standInHexes(table, grid, stands).map((figure) =>
    forces[figure.ref.unit]?.lost ? { ...figure, fallen: true } : figure,
  );
});

const rememberedCounters = rememberLast(statusCounters);

type Markings = { readonly lines: Line[]; readonly hexHighlights: HexHighlight[]; readonly labels: Label[] };

const NO_MARKINGS: Markings = { lines: [], hexHighlights: [], labels: [] };

const outlined = (hex: Hex, tone: HexHighlight["tone"]): HexHighlight => ({
  id: `${tone} ${hexKey(hex)}`,
  hex,
  tone,
  style: "outline",
});

/** The thread with whatever blocks or hinders it, and the seven hexes on which markers may fall. */
function aimMarkings(game: Game, from: Hex, to: Hex): Markings {
  const { grid } = game;
  const { view, causes } = sightIn(game, from, to);
  const [tone, text] =
    view === "blocked" ? (["danger", "Blocks"] as const) : (["warning", "Hinders"] as const);
  const thread: Line = {
    id: "thread",
    from: hexCentre(grid, from),
    to: hexCentre(grid, to),
    style: "thread",
    tone: view === "clear" ? "plain" : tone,
  };
  const around = view === "blocked" ? [] : neighbours(to).filter((hex) => hexIsOnTable(grid, hex));
  return {
    lines: sameHex(from, to) ? [] : [thread],
    hexHighlights: [
      { id: "target", hex: to, tone: "guess", style: "fill" },
      ...around.map((hex) => outlined(hex, "guess")),
      ...causes.map((hex) => outlined(hex, tone)),
    ],
    labels: causes
      .slice(0, 1)
      .map((hex) => ({ id: "cause", at: { ...hexCentre(grid, hex), z: 1 }, text, tone })),
  };
}

function withdrawalMarkings(
  { grid }: Game,
  { force, hexes, hex }: NonNullable<ReturnType<typeof refugeOf>>,
): Markings {
  return {
    lines: [
      {
        id: "withdrawal",
        from: hexCentre(grid, force.hex),
        to: hexCentre(grid, hex),
        style: "arrow",
        tone: "good",
      },
    ],
    hexHighlights: [
      ...hexes.map((each) => outlined(each, "good")),
      { id: "refuge", hex, tone: "good", style: "fill" },
    ],
    labels: [],
  };
}

function marksOf({ game, underway, task, observer, target, unit }: LhyState): Mark[] {
  const mark = (kind: Mark["kind"], index: number | null | undefined, word?: string): Mark[] =>
    index === null || index === undefined ? [] : [{ id: kind, kind, word, model: { unit: index, model: 0 } }];
  if (game.withdrawing.length > 0) return mark("firer", game.withdrawing[0], "Withdraws");
  if (underway) return underway.procedure.kind === "request" ? mark("firer", observer, "Observer") : [];
  if (task === "units") return mark("firer", unit, "Selected");
  const named = target && "unit" in target && target.unit !== observer ? target.unit : null;
  return [...mark("firer", observer, "Observer"), ...mark("target", named)];
}

export function stageOf(state: LhyState): Stage {
  const { table, game, underway, observer } = state;
  const bare = tableStage(table);
  const shown = gridIsShown(state);
  const figures = figuresOf(table, game);
  const barrage = barrageOf(game, underway, shown);
  const procedure = underway?.procedure;
  const call = callOf(state);
  const refuge = refugeOf(state);
  const eye = observer === null ? null : forceAt(game, observer).hex;
  const aiming =
    !underway && state.task === "fire" && shown && eye && call ? aimMarkings(game, eye, call.hex) : null;
  const markings = refuge ? withdrawalMarkings(game, refuge) : (aiming ?? NO_MARKINGS);
  const guess = procedure?.kind === "request" ? procedure.guess : null;
  const runs = guess !== null && underway?.playsFrom === 0;
  const tape = guess && guessStaging(game.grid, guess, { runs, measured: underway?.measured === true });
  const inHand = state.task === "units" && state.unit !== null ? forceAt(game, state.unit).hex : call?.hex;
  const focus =
    procedure?.kind === "request"
      ? procedure.target
      : procedure && "hex" in procedure
        ? procedure.hex
        : inHand;
  const views = eye && focus ? viewsAlong(game.grid, game.terrain, eye, focus, "observer") : [];
  return {
    ...bare,
    ...tape,
    view: state.guessedRange ? bare.view : openingView(table.size),
    presets: [boardView(table.size), ...bare.presets, ...(shown ? views : views.slice(0, 1))],
    figures,
    counters: [...barrage.counters, ...rememberedCounters(game, figures)],
    smoke: barrage.smoke,
    arcs: barrage.arcs,
    marks: marksOf(state),
    hexes: shown ? overlayOf(table) : undefined,
    hexHighlights: shown ? [...barrage.impactHexes, ...markings.hexHighlights] : [],
    lines: markings.lines,
    labels: [...(tape?.labels ?? []), ...markings.labels],
    cue: { number: state.cue, seconds: Math.max(barrage.seconds, runs ? TAPE_SECONDS : 0) },
  };
}
