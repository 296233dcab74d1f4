import type { Commentary, Lesson } from "../../../../activity/lesson";
import { signed } from "../../../hex/play/working";
import { aimAt, type Shot } from "../../rules/attack";
import { declare } from "../../rules/declare";
import { rateOfFire } from "../../rules/firing";
import { totalOf } from "../../rules/modifiers";
import { shotModifiers, toHitNumber } from "../../rules/to-hit";
import { isVehicle } from "../../rules/units";
import type * as asl from "..";
import { orderOf, progressOf, type Underway } from "../state";
import { changeWords, resultWords } from "../wording";

export type AslLesson = Lesson<asl.AslState, asl.AslAction, asl.AslPanel>;

type Facts = ReturnType<AslLesson["facts"]>;

function aimFacts({ firing, target, acquisition }: Shot): Facts {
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

function diceFacts({ shot, faces }: Underway): Facts {
  const facts: Record<string, string | number | undefined> = {};
  for (const step of progressOf(shot, faces).steps) {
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

function factsOf(state: asl.AslState): Facts {
  if (state.underway) return { ...aimFacts(state.underway.shot), ...diceFacts(state.underway) };
  const order = orderOf(state);
  const declaration = order && declare(state.game, order);
  return declaration?.allowed ? aimFacts(declaration.shot) : {};
}

function commentary(panel: asl.AslPanel): Commentary {
  if ("news" in panel) return { heading: panel.title, lines: panel.news };
  const note = panel.step === "moving" ? panel.note : (panel.forbidden ?? "Choose a target, and fire.");
  return { heading: panel.clock, lines: [panel.refusal ?? note] };
}

/** What a lesson under ASL needs. Its steps type in their dice, and the room then rolls its own. */
export const BY_ASL: Pick<AslLesson, "opening" | "handOver" | "facts" | "commentary"> = {
  opening: [{ type: "setOwnDice", on: true }],
  handOver: [{ type: "setOwnDice", on: false }],
  facts: factsOf,
  commentary,
};
