import type { Finding } from "../../../../coach/findings";
import type { Lengths } from "../../../../table/lengths";
import { leanWording } from "./miss-wording";

export type FindingWording = { readonly headline: string; readonly advice: string };

/** A guess in centimetres that is read as inches is 154% long, and one the other way round is 61% short. */
const UNITS = {
  inches: { example: 24, step: 0.5, other: "centimetres", mistakenFrom: 125, mistakenTo: 185 },
  centimetres: { example: 60, step: 1, other: "inches", mistakenFrom: -65, mistakenTo: -55 },
} as const;

export function findingWording({ cause, direction, size }: Finding, lengths: Lengths): FindingWording {
  const { example, step, other, mistakenFrom, mistakenTo } = UNITS[lengths.name];
  const worded = (figure: number): string => lengths.size(figure / lengths.perInch);
  const lean = leanWording(size);
  const short = direction === "short";
  const corrected = step * Math.max(1, Math.round(example / (1 + size / 100) / step));
  const allowance = `about ${worded(Math.abs(corrected - example))} ${short ? "more" : "less"} on a ${worded(example)} guess`;
  switch (cause) {
    case "overall":
      return {
        headline: `You guess about ${lean}.`,
        advice:
          size > mistakenFrom && size < mistakenTo
            ? `That is what guessing in ${other} would do. A bare number is read as ${lengths.name}.`
            : `Judge the shot as usual, then ${short ? "add a little" : "take a little off"}. When it looks like ${worded(example)}, call ${worded(corrected)}.`,
      };
    case "range":
      return {
        headline: `Your longest shots fall about ${lean}, compared with your closest.`,
        advice: `Break a long shot up: find its halfway point, judge that and double it. Then check it against the table's length. ${short ? "Long shots are longer" : "Long shots are shorter"} than they look to you.`,
      };
    case "depth":
      return {
        headline: `You guess about ${lean} when firing away from you, compared with shots across your view.`,
        advice: `${short ? "Ground that runs away from you looks shorter than it is." : "You allow too much for ground that runs away from you."} Picture the line swung across the table, or allow ${allowance}.`,
      };
    case "hidden":
      return {
        headline: `You guess about ${lean} at hidden targets, compared with targets in the open.`,
        advice: `Judge it in two legs: to the terrain, then from there to the target. You count ${short ? "too little" : "too much"} for ground that is out of sight, so allow ${allowance}.`,
      };
  }
}
