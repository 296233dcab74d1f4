import type { TrayDie } from "../../../activity/tray";

/** One line of a sum: a modifier, or with `total` a figure that the lines above add up to. */
export type WorkingRow = {
  readonly label: string;
  readonly value: string;
  readonly rule?: string;
  readonly total?: boolean;
};

/** One step of a shot, laid out as a player would check it against the rulebook. */
export type WorkingStep = {
  readonly title: string;
  readonly rule: string;
  readonly dice?: readonly TrayDie[];
  readonly rows?: readonly WorkingRow[];
  readonly verdicts?: readonly string[];
};

/** Exact chances, from 0 to 1, of things of one kind. */
export type OddsLine = {
  readonly label: string;
  readonly chances: readonly { readonly label: string; readonly chance: number }[];
};

export type OddsGroup = {
  readonly title: string;
  readonly lines: readonly OddsLine[];
  readonly note?: string;
};

export const signed = (value: number): string =>
  `${value < 0 ? "−" : value > 0 ? "+" : ""}${Math.abs(value)}`;

/** One decimal, but a rare result never reads as impossible, nor a likely one as certain. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.0005) return "<0.1%";
  if (chance < 1 - 1e-12 && chance >= 0.9995) return ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}

export const hexCount = (hexes: number): string => `${hexes} ${hexes === 1 ? "hex" : "hexes"}`;
