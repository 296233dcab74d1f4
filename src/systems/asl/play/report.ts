import { signed, type WorkingRow, type WorkingStep } from "../../hex/play/working";
import { aimAt, type Outcome, type Shot, type Step } from "../rules/attack";
import { aftermathOf, breakdownNumber, type Firing, rateOfFire } from "../rules/firing";
import type { Modifier } from "../rules/modifiers";
import type { Roll } from "../rules/rolls";
import { toHitNumber, unitModifiers } from "../rules/to-hit";
import { isVehicle } from "../rules/units";
import { laterStep } from "./effect-report";
import { diceOf, die, figureRow, modifierRows, totalRow } from "./rows";
import { changeWords, HIT_WORDS, resultWords } from "./wording";

function mortarWords(firing: Firing, roll: Roll): string {
  const { mortarState, mayFireAgain } = aftermathOf(firing, roll);
  if (mortarState === "destroyed") return "The mortar is destroyed.";
  if (mortarState === "malfunctioned") return "The mortar malfunctions.";
  return mayFireAgain ? "The mortar keeps its rate of fire." : "The mortar has fired its last in this phase.";
}

function mortarStep(firing: Firing, roll: Roll): WorkingStep {
  const rof = rateOfFire(firing);
  const breakdown = breakdownNumber(firing);
  const printed = (label: string, value: number, modifiers: readonly Modifier[]): WorkingRow[] =>
    modifiers.length > 0 ? [figureRow(label, value), ...modifierRows(modifiers)] : [];
  return {
    title: "Rate of fire and breakdown",
    rule: "C2.24",
    rows: [
      ...printed("Printed ROF", firing.mortar.rof, rof.modifiers),
      totalRow(`ROF, against a coloured ${roll.coloured}`, rof.value, "C2.24"),
      ...printed("Printed breakdown number", firing.mortar.breakdown, breakdown.modifiers),
      totalRow(`Breakdown, against an original ${roll.original}`, breakdown.value, "A9.7"),
    ],
    verdicts: [mortarWords(firing, roll)],
  };
}

function attemptsStep(shot: Shot, step: Extract<Step, { step: "attempts" }>, roll: Roll): WorkingStep {
  const { modified } = toHitNumber(shot.firing.mortar, shot.target?.range ?? 0);
  const shared = step.units.filter(({ hit }) => hit === "critical").length > 1;
  const hits = step.units.map(({ unit, hit }) =>
    hit === "critical" && shared
      ? `${unit.name}: Hit, and may take the critical hit.`
      : `${unit.name}: ${HIT_WORDS[hit]}.`,
  );
  return {
    title: "To Hit roll",
    rule: roll.original === 2 ? "C9.5" : "C3.33",
    dice: [
      ...diceOf(roll, "To Hit"),
      ...(step.furtherDie === null ? [] : [die(step.furtherDie, "further die, C3.6")]),
    ],
    rows: [
      figureRow("Original roll", roll.original),
      ...step.units.map(({ unit, drm, final }) =>
        totalRow(
          `Final on ${unit.name} (${drm === 0 ? "no DRM" : signed(drm)}), against ${modified}`,
          final,
          unitModifiers(unit)[0]?.rule,
        ),
      ),
    ],
    verdicts: hits.length > 0 ? hits : ["There is nothing in the hex to hit."],
  };
}

export const outcomeIn = (steps: readonly Step[]): Outcome | undefined =>
  steps.find((step) => step.step === "outcome")?.outcome;

/** The steps that the dice have settled so far. */
export function rolledSteps(shot: Shot, steps: readonly Step[]): WorkingStep[] {
  const outcome = outcomeIn(steps);
  const toHit = steps.find((step) => step.step === "toHit")?.roll;
  if (!toHit) return [];
  const attempts = steps.find((step) => step.step === "attempts");
  const ift = steps.find((step) => step.step === "ift")?.roll.original ?? 0;
  const bare: WorkingStep = {
    title: "To Hit roll",
    rule: shot.target ? "C9.5" : "A6.11",
    dice: diceOf(toHit, "To Hit"),
    verdicts: [
      shot.target
        ? "An original 2, but not low enough to be sure of a critical hit."
        : "A wasted shot hits nothing.",
    ],
  };
  const working = [
    attempts ? attemptsStep(shot, attempts, toHit) : bare,
    ...steps.flatMap((step) =>
      step.step === "toHit" || step.step === "attempts" || step.step === "outcome"
        ? []
        : [laterStep(step, ift)],
    ),
  ];
  if (!outcome) return working;
  const acquisition = { title: "Acquisition", rule: "C6.521", verdicts: [acquisitionWords(shot, outcome)] };
  return [...working, mortarStep(shot.firing, toHit), acquisition];
}

function acquisitionWords({ target, acquisition }: Shot, outcome: Outcome): string {
  if (!target || !outcome.acquisition) return "The mortar has no acquired hex.";
  const { level } = outcome.acquisition;
  return `The hex ${aimAt(target, acquisition).acquired === level ? "stays" : "is"} acquired at ${signed(-level)}.`;
}

/** A sentence for each target, and one for the mortar. */
export function shotSummary({ target, firing }: Shot, steps: readonly Step[]): string[] {
  const outcome = outcomeIn(steps);
  if (!outcome) return [];
  const fates = (target?.units ?? []).flatMap((before, at) => {
    const [hit, result, after = before] = [outcome.hits[at], outcome.results[at], outcome.units[at]];
    if (!hit) return [];
    if (!result) return [`${before.name}: ${HIT_WORDS[hit]}.`];
    const change = isVehicle(before) || result === "none" ? "" : ` It ${changeWords(before, after)}.`;
    return [`${before.name}: ${HIT_WORDS[hit]}, ${resultWords(result)}.${change}`];
  });
  const nothing = target ? "There is nothing in the hex to hit." : "The shot is wasted.";
  return [...(fates.length > 0 ? fates : [nothing]), mortarWords(firing, outcome.roll)];
}
