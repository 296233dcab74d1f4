import { medianMiss, type TypicalMiss } from "../../../../coach/typical-miss";
import type { Check, Course } from "../formats/course";
import { CHECK_SHOTS } from "./marks";

/** Of the check's last full ten. */
export function checkResult({ runs }: Course, check: Check): TypicalMiss | null {
  const { answers = [] } = runs[check] ?? {};
  const end = answers.length - (answers.length % CHECK_SHOTS);
  return end > 0 ? medianMiss(answers.slice(end - CHECK_SHOTS, end)) : null;
}

export const resultWords = ({ miss, low, high }: TypicalMiss): string =>
  `typically ${miss.toFixed(0)}% off (${low.toFixed(0)}–${high.toFixed(0)}%)`;

/** A change is named only when the two intervals do not overlap. */
export function changeWords(course: Course): string | null {
  const [before, after] = [checkResult(course, "before"), checkResult(course, "after")];
  if (!before || !after) return null;
  const both = `Before the course you were ${resultWords(before)}, and after it ${resultWords(after)}.`;
  if (after.high < before.low) return `You have improved. ${both}`;
  if (after.low > before.high) return `These ten went worse. ${both}`;
  return `${both} Those ranges overlap, so ten shots cannot tell a change from luck. More rounds will.`;
}
