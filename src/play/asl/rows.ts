import type { Modifier } from "../../rules/asl/modifiers";
import type { Roll } from "../../rules/asl/rolls";
import { signed, type WorkingRow } from "../hex/working";
import type { TrayDie } from "../tray";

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

export const die = (face: number, note: string): TrayDie => ({ face, note });

export const diceOf = ({ coloured, white }: Roll): TrayDie[] => [
  { ...die(coloured, "coloured"), coloured: true },
  die(white, "white"),
];
