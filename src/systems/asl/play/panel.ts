import { rememberLast } from "../../../activity/remember";
import { hexIsOnTable, hexLabel } from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import { withGuessNews } from "../../hex/play/guessed-range";
import {
  type HexPanel,
  hexPanel,
  type ProcedureReport,
  reportBasics,
  type UnitOption,
} from "../../hex/play/panel";
import { forceAt } from "../../hex/rules/board";
import { haltOf, loadOf, movementFactors } from "../rules/commands";
import { isInfantry } from "../rules/game";
import { mayAct, nextPhase } from "../rules/turn";
import { type AimingPanel, aimingPanel, hexNote, unitOptions } from "./aiming-panel";
import { mayBeFirer, unitsWhere } from "./choosing";
import { setFaces, shotIn } from "./firing";
import { forecastOf } from "./forecast";
import { refusalWords } from "./refusals";
import { rolledSteps, shotSummary } from "./report";
import { type AslState, choiceOf, type ShotUnderway } from "./state";
import { clockWords } from "./wording";

export type MovingPanel = {
  readonly step: "moving";
  readonly movers: readonly UnitOption[];
  readonly mover: number | null;
  readonly note: string;
};

type ShotPanel = ProcedureReport & {
  readonly step: "rolling" | "resolved";
  readonly next: "nextShot" | "nextPhase";
};

export type AslPanel = (AimingPanel | MovingPanel | ShotPanel) &
  HexPanel & {
    readonly clock: string;
    readonly nextClock: string;
    /** Those that other fire could affect. */
    readonly infantry: readonly UnitOption[];
  };

function movingPanel({ game, firer }: AslState): MovingPanel {
  const movers = unitsWhere(game, (force) => mayBeFirer(force) && force.side === game.clock.attacker);
  const mover = movers.find((unit) => unit === firer) ?? null;
  const panel = { step: "moving", movers: unitOptions(game, movers), mover } as const;
  const force = mover === null ? null : forceAt(game, mover);
  if (mover === null || !force || !isInfantry(force)) return { ...panel, note: "There is nobody to move." };
  const code = haltOf(game, mover);
  if (code) return { ...panel, note: refusalWords(code, game, mover, null) };
  const load = loadOf(force) ?? 0;
  const factors = movementFactors(force.unit, load);
  const carrying = load > 0 ? `It carries ${load} PP (C9.2, A4.42). ` : "";
  const note = `${carrying}${factors - force.moved} of ${factors} movement factors left. Here every hex costs one.`;
  return { ...panel, note };
}

/** A stack's checks would otherwise cover the table. The working has them all. */
const ROLLS_IN_THE_TRAY = 4;

const rememberedForecast = rememberLast(forecastOf);

function shotPanel(state: AslState, underway: ShotUnderway, lengths: Lengths): ShotPanel {
  const { game } = state;
  const { before, procedure: choice, faces, steps, wanted } = underway;
  const { shot, wasted } = shotIn(before, choice);
  const forecast = rememberedForecast(before, choice, shot);
  const rolled = rolledSteps(shot, steps);
  const latest = rolled.findLastIndex(({ dice = [] }) => dice.length > 0);
  const { name } = forceAt(before, choice.firer).unit;
  const why = wasted ? [`A wasted shot. ${refusalWords(wasted, before, choice.firer, choice)}`] : [];
  const unrolled = faces.length === 0;
  const result = unrolled ? forecast.headlines : shotSummary(shot, steps);
  const notes = [
    `${shot.firing.mortar.name}${shot.firing.spotted ? ", spotted" : ""}.`,
    shot.target && hexNote(before, choice.firer, choice.hex),
    wanted && !state.ownDice && setFaces(underway).length > 0 && "The table sets the next dice.",
  ];
  return {
    ...reportBasics(state),
    step: wanted ? "rolling" : "resolved",
    title: shot.target ? `${name} at ${hexLabel(choice.hex)}` : `${name}: a wasted shot`,
    note: notes.filter(Boolean).join(" "),
    news:
      wanted && !unrolled
        ? rolled.slice(latest).flatMap(({ verdicts = [] }) => verdicts)
        : withGuessNews(underway, hexIsOnTable(game.grid, choice.hex), lengths, [...why, ...result]),
    dice: rolled
      .flatMap(({ dice = [] }) => (dice.length > 0 ? [dice] : []))
      .slice(-ROLLS_IN_THE_TRAY)
      .flat(),
    working: [...forecast.working, ...rolled],
    odds: unrolled ? forecast.odds : [],
    next: game.forces.some((force) => mayAct(game, force)) ? "nextShot" : "nextPhase",
  };
}

export function panelOf(state: AslState, lengths: Lengths): AslPanel {
  const { game, underway, refusal } = state;
  const between = game.clock.phase === "movement" ? movingPanel : aimingPanel;
  return {
    ...(underway ? shotPanel(state, underway, lengths) : between(state)),
    ...hexPanel(state, lengths, refusal && refusalWords(refusal, game, state.firer, choiceOf(state))),
    clock: clockWords(game.clock),
    nextClock: clockWords(nextPhase(game).clock),
    infantry: unitOptions(game, unitsWhere(game, mayBeFirer)),
  };
}
