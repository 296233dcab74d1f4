import type { Commentary, LessonFacts } from "../../../activity/lesson";
import { signed } from "../../hex/play/working";
import { aimAt, type Shot } from "../rules/attack";
import { shotOf } from "../rules/declare";
import { rateOfFire } from "../rules/firing";
import { totalOf } from "../rules/modifiers";
import { shotModifiers, toHitNumber } from "../rules/to-hit";
import { isVehicle } from "../rules/units";
import type { AslPanel } from "./panel";
import { type AslState, choiceOf, type ShotUnderway } from "./state";
import { changeWords, resultWords } from "./wording";

function aimFacts({ firing, target, acquisition }: Shot): LessonFacts {
  if (!target) return {};
  const { basic, modified } = toHitNumber(firing.mortar, target.range);
  const modifiers = shotModifiers(firing, aimAt(target, acquisition));
  const under = (rule: string): string | undefined => {
    const modifier = modifiers.find((each) => each.rule === rule);
    return modifier && signed(modifier.value);
  };
  return {
    range: target.range,
    basic,
    modified,
    needs: modified - totalOf(modifiers),
    spotted: under("C9.31"),
    hindrance: under("C9.3"),
    pinned: under("C5.4"),
    acquired: under("C6.521"),
    printedRof: firing.mortar.rof,
    rof: rateOfFire(firing).value,
  };
}

function diceFacts({ steps }: ShotUnderway): LessonFacts {
  const facts: Record<string, string | number | undefined> = {};
  for (const step of steps) {
    if (step.step === "toHit")
      Object.assign(facts, { original: step.roll.original, coloured: step.roll.coloured });
    if (step.step === "attempts") facts.final = step.units[0]?.final;
    if (step.step === "critical") facts.chosen = step.units.find((_, at) => step.selection.chosen[at])?.name;
    if (step.step === "ift") facts.effectRoll = step.roll.original;
    if (step.step === "check")
      Object.assign(facts, {
        checkDice: step.roll.original,
        checkRoll: step.roll.original + step.drm,
        morale: step.against,
        fate: changeWords(step.before, step.after),
      });
    if (step.step !== "effect") continue;
    const whose = isVehicle(step.unit) ? "tank" : "squad";
    facts[`${whose}Column`] = step.effect.column.firepower;
    facts[`${whose}Drm`] = signed(totalOf(step.effect.modifiers));
    facts[`${whose}Result`] = resultWords(step.effect.result);
  }
  return facts;
}

export function lessonFacts(state: AslState): LessonFacts {
  const { game, underway } = state;
  const choice = underway?.procedure ?? choiceOf(state);
  return {
    ...(choice && aimFacts(shotOf(underway?.before ?? game, choice).shot)),
    ...(underway && diceFacts(underway)),
  };
}

export function commentary(panel: AslPanel): Commentary {
  if ("news" in panel) return { heading: panel.title, lines: panel.news };
  const note = panel.step === "moving" ? panel.note : (panel.forbidden ?? "Choose a target, and fire.");
  return { heading: panel.clock, lines: [panel.refusal ?? note] };
}
