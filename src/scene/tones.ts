import type { Mark, Tone } from "../activity/stage";
import { clamp } from "../table/plane";
import type { ViewSize } from "./camera/lens";

/** sRGB, each from 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** All are light, so that they show on the ground and inside a dark outline, and dark text shows on them. */
export const TONES: Readonly<Record<Tone, string>> = {
  plain: "#f6f1e4",
  blue: "#7dbcff",
  red: "#ff8a78",
  guess: "#ffd23c",
  truth: "#7df2ea",
  good: "#a2f08e",
  warning: "#ffad42",
  danger: "#ff6a6a",
};

export const INK = "#17130e";

export const MARK_TONES: Readonly<Record<Mark["kind"], Tone>> = {
  firer: "plain",
  target: "guess",
  whole: "danger",
  partial: "warning",
  selected: "truth",
  pinned: "plain",
  immobilised: "blue",
};

export function rgbOf(tone: Tone): Rgb {
  const bits = Number.parseInt(TONES[tone].slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
}

/** Above 0 a colour is mixed with that share of white, and below 0 with black. */
export function lightened([red, green, blue]: Rgb, share: number): Rgb {
  const shade = (value: number): number => (share < 0 ? value * (1 + share) : value + (1 - value) * share);
  return [shade(red), shade(green), shade(blue)];
}

/** Lines and text grow with the view, so that they suit both a phone and the back of a room. */
export const boldnessFor = ({ width, height }: ViewSize): number =>
  clamp(Math.min(width, height * 1.6) / 760, 0.85, 1.7);
