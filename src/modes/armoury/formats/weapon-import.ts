import type { Steps } from "../../../formats/steps";
import type { Lengths } from "../../../table/lengths";
import type { CheckedWeapon, WeaponField, WeaponFields } from "./weapon-fields";

/** A row that gives a weapon, or would once it is corrected. */
export type ImportRow = {
  /** The same whichever unit the file is read in. */
  readonly id: number;
  /** Where it starts in the file, from 1. A JSON file's rows have none. */
  readonly line?: number;
  readonly fields: WeaponFields;
  /** The unit of `fields`, once the player has corrected them. */
  readonly typedIn?: Lengths;
  /** The fields that the player has corrected. */
  readonly corrected?: readonly WeaponField[];
  readonly checked: CheckedWeapon;
  readonly assumed: readonly string[];
};

export type SkippedRow = { readonly line?: number; readonly name: string; readonly reason: string };

/** What a file of weapons gave. Nothing is dropped silently: a row is listed, skipped or a repeat. */
export type WeaponImport = {
  readonly rows: readonly ImportRow[];
  readonly skipped: readonly SkippedRow[];
  /** How many rows were merged into an equal one. */
  readonly repeats: number;
  /** What holds for the whole file. */
  readonly notes: readonly string[];
  /** The unit that was taken for figures that name none, or both. */
  readonly unit?: { readonly taken: Lengths; readIn(other: Lengths): Steps<WeaponImport> };
  /** A spreadsheet's column for each field that it has, from 1. */
  readonly columns?: Readonly<Partial<Record<WeaponField, number>>>;
};
