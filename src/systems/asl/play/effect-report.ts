import type { TrayDie } from "../../../activity/tray";
import { signed, type WorkingRow, type WorkingStep } from "../../hex/play/working";
import type { Step } from "../rules/attack";
import type { Effect } from "../rules/effect";
import { casualtyRow } from "../rules/ift";
import type { Selection } from "../rules/rolls";
import type { AslUnit } from "../rules/units";
import { diceOf, die, figureRow, modifierRows, totalRow } from "./rows";
import { changeWords, resultMeaning, resultWords } from "./wording";

const selectionDice = ({ dice }: Selection, units: readonly AslUnit[]): TrayDie[] =>
  dice.map((face, at) => die(face, units[at]?.name ?? ""));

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

/** A step after the To Hit roll. `ift` is the original effect roll. */
export function laterStep(
  step: Exclude<Step, { step: "toHit" | "attempts" | "outcome" }>,
  ift: number,
): WorkingStep {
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
      return { title: "Effect roll on the IFT", rule: "C9.1", dice: diceOf(step.roll, "Effect") };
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
        dice: diceOf(roll, step.check === "PTC" ? "Pin" : "Morale"),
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
