import { aimAt, type Outcome, type Shot, type Step } from "../../rules/asl/attack";
import type { Effect } from "../../rules/asl/effect";
import { aftermathOf, breakdownNumber, type Firing, rateOfFire } from "../../rules/asl/firing";
import { casualtyRow } from "../../rules/asl/ift";
import type { Modifier } from "../../rules/asl/modifiers";
import type { Roll, Selection } from "../../rules/asl/rolls";
import { toHitNumber, unitModifiers } from "../../rules/asl/to-hit";
import { type AslUnit, isVehicle } from "../../rules/asl/units";
import { signed, type WorkingRow, type WorkingStep } from "../hex/working";
import type { TrayDie } from "../tray";
import { changeWords, HIT_WORDS, resultMeaning, resultWords } from "./wording";

export const modifierRows = (modifiers: readonly Modifier[]): WorkingRow[] =>
  modifiers.map(({ label, value, rule }) => ({ label, value: signed(value), rule }));

export const figureRow = (label: string, value: number, rule?: string): WorkingRow => ({
  label,
  value: String(value).replace("-", "−"),
  rule,
});

export const totalRow = (label: string, value: number, rule?: string): WorkingRow => ({
  ...figureRow(label, value, rule),
  total: true,
});

const die = (face: number, note: string): TrayDie => ({ face, note });

const diceOf = ({ coloured, white }: Roll): TrayDie[] => [
  { ...die(coloured, "coloured"), coloured: true },
  die(white, "white"),
];

const selectionDice = ({ dice }: Selection, units: readonly AslUnit[]): TrayDie[] =>
  dice.map((face, at) => die(face, units[at]?.name ?? ""));

export function mortarWords(firing: Firing, roll: Roll): string {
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

function vehicleRows({ attackedAs, column }: Effect, unit: AslUnit): WorkingRow[] {
  if (attackedAs === "infantry") return [];
  if (attackedAs === "unarmored") {
    const open =
      unit.kind === "afv" ? [{ label: "Open top in woods", value: "unarmoured", rule: "D5.311" }] : [];
    return [...open, figureRow("Kill number", column.killNumber, "A7.308")];
  }
  const row = casualtyRow(column);
  return [
    { label: "Destroyed on", value: `≤ ${row - 1}`, rule: "C1.55" },
    {
      label: "Shock if coloured is under white, or else immobilised, on",
      value: `${row}, ${row + 1}`,
      rule: "C1.55",
    },
  ];
}

function effectStep(
  { unit, critical, effect }: Extract<Step, { step: "effect" }>,
  original: number,
): WorkingStep {
  const meaning = resultMeaning(effect.result);
  const column = `${effect.firepower} FP ${critical ? "doubled" : "halved"}: column`;
  const { unlikelyKillDie } = effect;
  return {
    title: `Effect on ${unit.name}`,
    rule: "C9.1",
    dice: unlikelyKillDie === null ? [] : [die(unlikelyKillDie, "unlikely kill, A7.309")],
    rows: [
      figureRow(column, effect.column.firepower, critical ? "C9.5" : "C3.33"),
      ...vehicleRows(effect, unit),
      figureRow("Original roll", original),
      ...modifierRows(effect.modifiers),
      totalRow("Final roll", effect.final),
    ],
    verdicts: [`${unit.name}: ${resultWords(effect.result)}${meaning ? `, ${meaning}` : ""}.`],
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
    dice: [...diceOf(roll), ...(step.furtherDie === null ? [] : [die(step.furtherDie, "further die, C3.6")])],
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

function laterStep(step: Exclude<Step, { step: "toHit" | "attempts" }>, ift: number): WorkingStep {
  switch (step.step) {
    case "critical":
      return {
        title: "Random Selection",
        rule: "C3.74",
        dice: selectionDice(step.selection, step.units),
        verdicts: step.units.flatMap(({ name }, at) =>
          step.selection.chosen[at] ? [`${name} takes the critical hit.`] : [],
        ),
      };
    case "ift":
      return { title: "Effect roll on the IFT", rule: "C9.1", dice: diceOf(step.roll) };
    case "effect":
      return effectStep(step, ift);
    case "casualties":
      return {
        title: `Casualties of ${step.result}`,
        rule: step.result.endsWith("KIA") ? "A7.301" : "A7.302",
        dice: selectionDice(
          step.selection,
          step.units.map(({ before }) => before),
        ),
        verdicts: step.units.map(({ before, after }) => `${before.name} ${changeWords(before, after)}.`),
      };
    case "check": {
      const { before, after, roll, drm } = step;
      return {
        title: `${step.check === "PTC" ? "Pin check" : "Morale check"} for ${before.name}`,
        rule: step.check === "PTC" ? "A7.305" : roll.original === 12 ? "A10.31" : "A10.3",
        dice: diceOf(roll),
        rows: [
          figureRow(before.status === "broken" ? "Broken morale" : "Morale", step.against),
          figureRow("Original roll", roll.original),
          ...(drm === 0 ? [] : [{ label: `${drm}MC`, value: signed(drm), rule: "A7.304" }]),
          totalRow("Final roll", roll.original + drm),
        ],
        verdicts: [`${before.name} ${changeWords(before, after)}.`],
      };
    }
  }
}

/** The steps that the dice have settled so far. */
export function rolledSteps(shot: Shot, steps: readonly Step[], outcome: Outcome | null): WorkingStep[] {
  const toHit = steps.find((step) => step.step === "toHit")?.roll;
  if (!toHit) return [];
  const attempts = steps.find((step) => step.step === "attempts");
  const ift = steps.find((step) => step.step === "ift")?.roll.original ?? 0;
  const bare: WorkingStep = {
    title: "To Hit roll",
    rule: shot.target ? "C9.5" : "A6.11",
    dice: diceOf(toHit),
    verdicts: [
      shot.target
        ? "An original 2, but not low enough to be sure of a critical hit."
        : "A wasted shot hits nothing.",
    ],
  };
  const working = [
    attempts ? attemptsStep(shot, attempts, toHit) : bare,
    ...steps.flatMap((step) =>
      step.step === "toHit" || step.step === "attempts" ? [] : [laterStep(step, ift)],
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
export function shotSummary({ target, firing }: Shot, outcome: Outcome): string[] {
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
