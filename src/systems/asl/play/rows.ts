import type { TrayDie } from "../../../activity/tray";
import { signed, type WorkingRow } from "../../hex/play/working";
import type { Modifier } from "../rules/modifiers";
import type { Roll } from "../rules/rolls";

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

export const diceOf = ({ coloured, white }: Roll, name: string): TrayDie[] => [
  { ...die(coloured, name), coloured: true },
  die(white, name),
];
