import type { Commentary, LessonFacts } from "../../../activity/lesson";
import { percent, signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { salvoOf } from "../rules/fire-action";
import { isHe } from "../rules/markers";
import { MORTARS } from "../rules/mortars";
import { freedomsOf, WITHDRAWAL_HEXES } from "../rules/movement";
import { salvoOdds } from "../rules/odds";
import { markersIn } from "../rules/placement";
import { markerValue } from "../rules/value";
import type { LhyPanel } from "./panel";
import type { Step } from "./procedure";
import { callOf, type LhyState } from "./state";
import { harmWords } from "./wording";

function callFacts(state: LhyState): LessonFacts {
  const { game } = state;
  const call = callOf(state);
  if (!call) return {};
  const salvo = salvoOf(game, call, call.hex);
  const { hexes, friendHarmed } = salvoOdds(game, salvo, forceAt(game, call.observer).side);
  const [target] = hexes[0]?.tests ?? [];
  return {
    markers: markersIn(salvo),
    casualty: target && percent(target.casualty),
    risk: percent(friendHarmed),
  };
}

function stepFacts(step: Step): LessonFacts {
  switch (step.step) {
    case "landing": {
      const die = step.fall.die ?? undefined;
      if (!step.marker || !isHe(step.marker)) return { die };
      const { strength } = step.marker;
      const parts = Object.entries(strength).map(([part, value]) => [part, signed(value)]);
      return { ...Object.fromEntries(parts), die, value: signed(markerValue(strength)) };
    }
    case "test": {
      const { die, value, total, unit, harm } = step;
      return { die, value: signed(value), total, cohesion: unit.cohesion, fate: harmWords(unit, harm) };
    }
    case "markersOff":
      return { smokeLeft: step.smokeLeft };
    case "recovery":
      return step.die === null ? {} : { die: step.die, recoversOn: MORTARS[step.mortar].recoversOn };
    default:
      return {};
  }
}

export function lessonFacts(state: LhyState): LessonFacts {
  const { game, unit, underway } = state;
  const freedoms = unit === null ? null : freedomsOf(game, forceAt(game, unit));
  return {
    ...callFacts(state),
    withdrawal: WITHDRAWAL_HEXES,
    fireModifier: freedoms?.fireModifier ? signed(freedoms.fireModifier) : undefined,
    recoveryModifier: freedoms?.recoveryModifier ? signed(freedoms.recoveryModifier) : undefined,
    ...Object.fromEntries((underway?.steps ?? []).flatMap((step) => Object.entries(stepFacts(step)))),
  };
}

export function commentary(panel: LhyPanel): Commentary {
  const heading = ("title" in panel && panel.title) || `Turn ${panel.turn}`;
  switch (panel.step) {
    case "calling":
      return { heading, lines: [panel.refusal ?? panel.forbidden ?? "Choose a target, and call for fire."] };
    case "rolling":
      return { heading, lines: [...panel.news, `Next: ${panel.wanted?.name}.`] };
    case "withdrawing":
      return { heading, lines: [`${panel.name} must choose a hex to fall back to.`, ...panel.news] };
    case "report":
      if (panel.news.length > 0) return { heading, lines: panel.news };
      return { heading, lines: [panel.callsNext ? "A new turn begins." : "Nobody is harmed."] };
    default:
      return { heading, lines: [panel.refusal ?? "Move any units, or call for fire."] };
  }
}
