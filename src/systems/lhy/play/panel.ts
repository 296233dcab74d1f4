import { type Hex, hexLabel, hexRange } from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import { withGuessNews } from "../../hex/play/guessed-range";
import { type HexPanel, hexPanel, type ProcedureReport, reportBasics } from "../../hex/play/panel";
import { gridIsShown } from "../../hex/play/state";
import { hexCount } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { terrainAt } from "../rules/board";
import { type Game, isUnderFire } from "../rules/game";
import { isHe } from "../rules/markers";
import { unresolvedHexes } from "../rules/resolution";
import { type CallingPanel, callingPanel } from "./calling-panel";
import { refugeOf } from "./commands";
import { forecastOf } from "./forecast";
import { refusalWords } from "./refusals";
import { workingFor } from "./report";
import type { LhyState } from "./state";
import { summaryOf, titleOf } from "./summary";
import { type UnitsPanel, unitsPanel } from "./units-panel";
import { namesAround, terrainWords } from "./wording";

type ReportPanel = ProcedureReport & {
  readonly step: "rolling" | "report";
  /** Whether the obvious next thing is another request, and not to move the turn on. */
  readonly callsNext: boolean;
  readonly mayCall: boolean;
};

type WithdrawingPanel = ProcedureReport & {
  readonly step: "withdrawing";
  readonly name: string;
  readonly refuges: readonly { readonly hex: Hex; readonly label: string }[];
  readonly refuge: Hex;
};

type StepPanel = CallingPanel | UnitsPanel | ReportPanel | WithdrawingPanel | { readonly step: "empty" };

export type LhyPanel = StepPanel &
  HexPanel & {
    readonly turn: number;
    /** What moving the turn on would do. */
    readonly advance: string;
    readonly missionModifier: number;
  };

function reportOf(state: LhyState, lengths: Lengths): ProcedureReport {
  const { underway } = state;
  if (!underway) return { ...reportBasics(state), title: "", news: [], dice: [], working: [], odds: [] };
  const { before, procedure, steps, guess } = underway;
  const centre = procedure.kind === "request" ? procedure.target : "hex" in procedure ? procedure.hex : null;
  const nameOf = centre && !gridIsShown(state) ? namesAround(centre) : hexLabel;
  const working = workingFor(before, steps, nameOf);
  const guessed = guess && procedure.kind === "request" ? procedure : null;
  const isWasted = guessed?.target === null;
  const news = isWasted ? ["The action is wasted."] : summaryOf(steps, nameOf);
  return {
    ...reportBasics(state),
    title: titleOf(underway, nameOf),
    news: withGuessNews(underway, !isWasted, lengths, news),
    dice: working.flatMap(({ dice = [] }) => dice),
    working,
    // Under the house rule they were hidden until the guess was locked.
    odds: guessed?.target ? forecastOf(before, guessed.call, guessed.target).odds : [],
  };
}

function stepPanel(state: LhyState, lengths: Lengths): StepPanel {
  const { game, underway, observer, unit } = state;
  const report = reportOf(state, lengths);
  const refuge = refugeOf(state);
  if (refuge) {
    const { force, hexes } = refuge;
    const refuges = hexes.map((hex, at) => {
      const place = gridIsShown(state)
        ? `${hexLabel(hex)}: ${hexCount(hexRange(force.hex, hex))},`
        : `Place ${at + 1}:`;
      const ground = `${terrainWords(terrainAt(game, hex))}${isUnderFire(game, hex) ? ", under fire" : ""}`;
      return { hex, label: `${place} ${ground}` };
    });
    return { ...report, step: "withdrawing", name: force.name, refuges, refuge: refuge.hex };
  }
  if (underway) {
    const { before, procedure, wanted } = underway;
    const wasRefused = procedure.kind === "request" && game === before;
    return {
      ...report,
      step: wanted ? "rolling" : "report",
      callsNext: procedure.kind === "endTurn" || (wasRefused && !game.markers.some(isHe)),
      mayCall: game.resolved.length === 0,
    };
  }
  if (observer === null || unit === null) return { step: "empty" };
  return state.task === "fire"
    ? callingPanel(state, forceAt(game, observer))
    : unitsPanel(state, forceAt(game, unit));
}

function advanceWords(game: Game, named: boolean): string {
  const [hex] = unresolvedHexes(game);
  if (!hex) return "End turn";
  return `Resolve ${named ? hexLabel(hex) : "fire"}`;
}

export function panelOf(state: LhyState, lengths: Lengths): LhyPanel {
  const { game, refusal } = state;
  return {
    ...stepPanel(state, lengths),
    ...hexPanel(state, lengths, refusal && refusalWords(refusal, game, state.mortar)),
    turn: game.turn,
    advance: advanceWords(game, gridIsShown(state)),
    missionModifier: game.missionModifier,
  };
}
