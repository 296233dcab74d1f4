import type { Finding } from "../../../../coach/findings";
import { formatSize } from "../../../../table/length";
import { leanWording } from "./miss-wording";

export type FindingWording = { readonly headline: string; readonly advice: string };

const EXAMPLE_INCHES = 24;

/** A guess in centimetres is 154% long. */
const looksMetric = (size: number): boolean => size > 125 && size < 185;

export function findingWording({ cause, direction, size }: Finding): FindingWording {
  const lean = leanWording(size);
  const short = direction === "short";
  const corrected = Math.max(0.5, Math.round((2 * EXAMPLE_INCHES) / (1 + size / 100)) / 2);
  const allowance = `about ${formatSize(Math.abs(corrected - EXAMPLE_INCHES))} ${short ? "more" : "less"} on a ${EXAMPLE_INCHES}″ guess`;
  switch (cause) {
    case "overall":
      return {
        headline: `You guess about ${lean}.`,
        advice: looksMetric(size)
          ? "That is what guessing in centimetres would do. A bare number is read as inches."
          : `Judge the shot as usual, then ${short ? "add a little" : "take a little off"}. When it looks like ${EXAMPLE_INCHES}″, call ${formatSize(corrected)}.`,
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
