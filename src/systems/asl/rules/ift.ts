import table from "./ift.json";

export type InfantryResult = "none" | "PTC" | "NMC" | `${number}MC` | `K/${number}` | `${number}KIA`;

export type Column = {
  readonly firepower: number;
  readonly minCaliber: number;
  /** Against unarmoured vehicles. */
  readonly killNumber: number;
  /** By final roll, from 0. */
  readonly results: readonly InfantryResult[];
};

const COLUMNS = table.columns as unknown as readonly [Column, ...Column[]];

export const TOP_FIREPOWER = 36;

/** C.6 */
export const fullFirepower = (caliber: number): number =>
  (COLUMNS.findLast(({ minCaliber }) => minCaliber <= caliber) ?? COLUMNS[0]).firepower;

export const columnFor = (firepower: number): Column =>
  COLUMNS.findLast((column) => column.firepower <= firepower) ?? COLUMNS[0];

export const resultAt = ({ results }: Column, final: number): InfantryResult =>
  results[Math.min(results.length - 1, Math.max(0, final))] ?? "none";

/** The final roll that gives the column's K/# result. */
export const casualtyRow = ({ results }: Column): number =>
  results.findIndex((result) => result.startsWith("K/"));
