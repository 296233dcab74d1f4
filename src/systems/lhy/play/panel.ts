import type { TrayContents, TrayDie } from "../../../activity/tray";
import type { WantedRoll } from "../../../chance/rolls";
import { type Hex, hexLabel, hexRange } from "../../../table/hexes";
import { guessNews, truthNews } from "../../hex/play/guessed-range";
import { hexCount, type OddsGroup, type WorkingStep } from "../../hex/play/working";
import { forceAt, type Game, isUnderFire, terrainAt } from "../rules/game";
import { isHe } from "../rules/markers";
import { unresolvedHexes } from "../rules/resolution";
import { type CallingPanel, callingPanel } from "./calling-panel";
import { forecastOf } from "./forecast";
import { mayUndo } from "./history";
import { refugeOf } from "./orders";
import { isGuessed, progressOf, type Underway } from "./procedure";
import { refusalWords } from "./refusals";
import { workingFor } from "./report";
import { gridIsShown, type LhyState } from "./state";
import { summaryOf, titleOf } from "./summary";
import { type UnitsPanel, unitsPanel } from "./units-panel";
import { terrainWords } from "./wording";

type Report = {
  readonly title: string;
  readonly news: readonly string[];
  readonly dice: readonly TrayDie[];
  readonly working: readonly WorkingStep[];
  /** Under the house rule, the odds that were hidden until the guess was locked. */
  readonly odds: readonly OddsGroup[];
};

export type RollingPanel = Report & {
  readonly step: "rolling";
  readonly wanted: WantedRoll;
  readonly diceSoFar: number;
};

export type ReportPanel = Report & {
  readonly step: "report";
  /** Whether the obvious next thing is another request, and not to move the turn on. */
  readonly callsNext: boolean;
  readonly mayCall: boolean;
  readonly mayMeasure: boolean;
};

export type WithdrawingPanel = Report & {
  readonly step: "withdrawing";
  readonly name: string;
  readonly refuges: readonly { readonly hex: Hex; readonly label: string }[];
  readonly refuge: Hex;
};

type StepPanel =
  CallingPanel | UnitsPanel | RollingPanel | ReportPanel | WithdrawingPanel | { readonly step: "empty" };

export type LhyPanel = StepPanel & {
  readonly turn: number;
  /** What moving the turn on would do. */
  readonly advance: string;
  readonly refusal: string | null;
  readonly ownDice: boolean;
  readonly guessedRange: boolean;
  readonly missionModifier: number;
  readonly mayUndo: boolean;
  readonly log: readonly string[];
};

const NO_REPORT: Report = { title: "", news: [], dice: [], working: [], odds: [] };

function reportOf(underway: Underway): Report {
  const { before, procedure, measured } = underway;
  const { steps } = progressOf(underway);
  const working = workingFor(before, steps);
  const report = {
    title: titleOf(underway),
    news: summaryOf(steps),
    dice: working.flatMap(({ dice = [] }) => dice),
    working,
    odds: [],
  };
  if (procedure.kind !== "request" || !procedure.guess) return report;
  const { call, target, guess } = procedure;
  return {
    ...report,
    news: [
      guessNews(guess, target !== null),
      ...(target ? report.news : ["The action is wasted."]),
      ...(measured ? [truthNews(before.grid, guess)] : []),
    ],
    odds: target ? forecastOf(before, call, target).odds : [],
  };
}

function stepPanel(state: LhyState): StepPanel {
  const { game, underway, observer, unit } = state;
  const report = underway ? reportOf(underway) : NO_REPORT;
  const wanted = underway && progressOf(underway).wanted;
  if (wanted) return { ...report, step: "rolling", wanted, diceSoFar: underway.faces.length };
  const refuge = refugeOf(state);
  if (refuge) {
    const { force, hexes } = refuge;
    const labelOf = (hex: Hex): string =>
      `${hexLabel(hex)}: ${hexCount(hexRange(force.hex, hex))}, ${terrainWords(terrainAt(game, hex))}${isUnderFire(game, hex) ? ", under fire" : ""}`;
    const refuges = hexes.map((hex) => ({ hex, label: labelOf(hex) }));
    return { ...report, step: "withdrawing", name: force.name, refuges, refuge: refuge.hex };
  }
  if (underway) {
    const { before, procedure, measured } = underway;
    const wasRefused = procedure.kind === "request" && game === before;
    return {
      ...report,
      step: "report",
      callsNext: procedure.kind === "endTurn" || (wasRefused && !game.markers.some(isHe)),
      mayCall: game.resolved.length === 0,
      mayMeasure: isGuessed(procedure) && !measured,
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

export function panelOf(state: LhyState): LhyPanel {
  const { game, refusal, guessedRange } = state;
  return {
    ...stepPanel(state),
    turn: game.turn,
    advance: advanceWords(game, gridIsShown(state)),
    refusal: refusal && refusalWords(refusal, game, state.mortar),
    ownDice: state.ownDice,
    guessedRange,
    missionModifier: game.missionModifier,
    mayUndo: mayUndo(state),
    log: state.log.map(({ text, hex }) => (hex && !guessedRange ? `${text} (${hexLabel(hex)})` : text)),
  };
}

export const trayOf = (panel: LhyPanel): TrayContents => ("dice" in panel ? { dice: panel.dice } : {});
