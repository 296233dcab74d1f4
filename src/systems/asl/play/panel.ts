import { rememberLast } from "../../../activity/remember";
import type { TrayContents, TrayDie } from "../../../activity/tray";
import type { WantedRoll } from "../../../chance/rolls";
import { hexLabel } from "../../../table/hexes";
import { guessNews, truthNews } from "../../hex/play/guessed-range";
import type { OddsGroup, WorkingStep } from "../../hex/play/working";
import { forceAt, type Game, isInfantry } from "../rules/game";
import { haltOf, loadOf, movementFactors } from "../rules/orders";
import { mayAct, nextPhase } from "../rules/turn";
import { type AimingPanel, aimingPanel, hexNote, type UnitOption, unitOptions } from "./aiming-panel";
import { mayBeFirer, unitsWhere } from "./choosing";
import { setDiceLeft } from "./firing";
import { forecastOf } from "./forecast";
import { mayUndo } from "./history";
import { refusalWords } from "./refusals";
import { rolledSteps, shotSummary } from "./report";
import { type AslState, orderOf, progressOf, type Underway } from "./state";
import { clockWords } from "./wording";

export type MovingPanel = {
  readonly step: "moving";
  readonly movers: readonly UnitOption[];
  readonly mover: number | null;
  readonly note: string;
  readonly mayMove: boolean;
};

type ShotUnderway = {
  readonly title: string;
  readonly note: string;
  /** The latest news of the shot. */
  readonly news: readonly string[];
  /** The dice last rolled. */
  readonly dice: readonly TrayDie[];
  readonly working: readonly WorkingStep[];
};

export type RollingPanel = ShotUnderway & {
  readonly step: "rolling";
  readonly wanted: WantedRoll;
  readonly diceSoFar: number;
  readonly usesSetDice: boolean;
  /** Only before the first roll. */
  readonly odds: readonly OddsGroup[];
};

export type ResolvedPanel = ShotUnderway & {
  readonly step: "resolved";
  readonly next: "nextShot" | "nextPhase";
  readonly mayMeasure: boolean;
};

export type AslPanel = (AimingPanel | MovingPanel | RollingPanel | ResolvedPanel) & {
  readonly clock: string;
  readonly nextClock: string;
  readonly refusal: string | null;
  readonly ownDice: boolean;
  readonly guessedRange: boolean;
  readonly mayUndo: boolean;
  /** Those that other fire could befall. */
  readonly infantry: readonly UnitOption[];
  readonly log: readonly string[];
};

function movingPanel({ game, firer }: AslState): MovingPanel {
  const movers = unitsWhere(game, (force) => mayBeFirer(force) && force.side === game.clock.attacker);
  const mover = movers.find((unit) => unit === firer) ?? null;
  const panel = { step: "moving", movers: unitOptions(game, movers), mover, mayMove: false } as const;
  const force = mover === null ? null : forceAt(game, mover);
  if (mover === null || !force || !isInfantry(force)) return { ...panel, note: "There is nobody to move." };
  const code = haltOf(game, mover);
  if (code) return { ...panel, note: refusalWords({ code }, game, mover, null) };
  const load = loadOf(force) ?? 0;
  const factors = movementFactors(force.unit, load);
  const carrying = load > 0 ? `It carries ${load} PP (C9.2, A4.42). ` : "";
  const note = `${carrying}${factors - force.moved} of ${factors} movement factors left. Here every hex costs one.`;
  return { ...panel, mayMove: true, note };
}

function aimNews({ before, order, guess, wasted }: Underway): string[] {
  const code = wasted === "blind" ? "owesRoll" : wasted;
  const why = code ? [`A wasted shot. ${refusalWords({ code }, before, order.firer, order)}`] : [];
  return guess ? [guessNews(guess, wasted !== "offTable"), ...why] : why;
}

const rememberedForecast = rememberLast(forecastOf);

function shotPanel(game: Game, underway: Underway): RollingPanel | ResolvedPanel {
  const { before, order, shot, faces, guess, measured } = underway;
  const { steps, outcome, wanted } = progressOf(shot, faces);
  const forecast = rememberedForecast(before, order, shot);
  const rolled = rolledSteps(shot, steps, outcome);
  const latest = rolled.findLastIndex(({ dice = [] }) => dice.length > 0);
  const { name } = forceAt(before, order.firer).unit;
  const common = {
    title: shot.target ? `${name} at ${hexLabel(order.hex)}` : `${name}: a wasted shot`,
    note: `${shot.firing.mortar.name}${shot.firing.spotted ? ", spotted" : ""}. ${shot.target ? hexNote(before, order.firer, order.hex) : ""}`,
    dice: rolled[latest]?.dice ?? [],
    working: [...forecast.working, ...rolled],
  };
  if (wanted) {
    const unrolled = faces.length === 0;
    return {
      ...common,
      step: "rolling",
      news: unrolled
        ? [...aimNews(underway), ...forecast.headlines]
        : rolled.slice(latest).flatMap(({ verdicts = [] }) => verdicts),
      wanted,
      diceSoFar: faces.length,
      usesSetDice: setDiceLeft(underway).length > 0,
      odds: unrolled ? forecast.odds : [],
    };
  }
  const truth = guess && measured ? [truthNews(game.grid, guess)] : [];
  return {
    ...common,
    step: "resolved",
    news: [...aimNews(underway), ...shotSummary(shot, outcome), ...truth],
    next: game.forces.some((force) => mayAct(game, force)) ? "nextShot" : "nextPhase",
    mayMeasure: guess !== null && !measured,
  };
}

export function panelOf(state: AslState): AslPanel {
  const { game, underway, refusal, guessedRange } = state;
  const between = game.clock.phase === "movement" ? movingPanel : aimingPanel;
  return {
    ...(underway ? shotPanel(game, underway) : between(state)),
    clock: clockWords(game.clock),
    nextClock: clockWords(nextPhase(game).clock),
    refusal: refusal && refusalWords(refusal, game, state.firer, orderOf(state)),
    ownDice: state.ownDice,
    guessedRange,
    mayUndo: mayUndo(state),
    infantry: unitOptions(game, unitsWhere(game, mayBeFirer)),
    log: state.log.map(({ text, hex }) => (hex && !guessedRange ? `${text} (${hexLabel(hex)})` : text)),
  };
}

export const trayOf = (panel: AslPanel): TrayContents => ("dice" in panel ? { dice: panel.dice } : {});
