import { BAND_NAMES } from "../../coach/dealer/draws";
import { DRILLS, MAX_RECORD_SHOTS } from "../../coach/record";
import { readCsvNumber, unitInHeading } from "../../formats/csv";
import { MAX_LENGTH_INCHES, parseLength } from "../../table/length";
import { readTime, slashOrderOf } from "./csv-time";
import { LONGEST_ROUND_ID } from "./exported-rounds";

/** What a cell must be, and the reader that answers `undefined` when it is not. */
export type Kind<T> = readonly [must: string, read: (cell: string, heading: string) => T | undefined];

const within = (value: number | undefined, low: number, high: number): number | undefined =>
  value !== undefined && value >= low && value <= high ? value : undefined;

/** The cell's own unit counts first, then its heading's, then the player's. */
function inchesIn(cell: string, heading: string, perInch: number): number | undefined {
  const bare = readCsvNumber(cell);
  const unit = unitInHeading(heading) ?? (/\bin\W*$|["″]/i.test(heading) ? "inches" : undefined);
  const one = unit && parseLength(`1 ${unit}`);
  if (one && !one.ok) return undefined;
  const scale = one ? 1 / one.inches : perInch;
  if (bare !== undefined) return bare / scale;
  const length = parseLength(cell, scale);
  return length.ok ? length.inches : undefined;
}

const oneOf = <T extends string>(names: readonly T[]): Kind<T> => [
  `one of: ${names.join(", ")}`,
  (cell) => names.find((name) => name === cell.toLowerCase().replace(/[ _]/g, "-").replace("?", "")),
];
export const lengthKind = (least: number, perInch: number): Kind<number> => [
  `a length ${least > 0 ? `from ${least}″` : "above 0 and up"} to ${MAX_LENGTH_INCHES.toLocaleString("en")}″`,
  (cell, heading) => within(inchesIn(cell, heading, perInch), least || Number.MIN_VALUE, MAX_LENGTH_INCHES),
];
export const WHOLE: Kind<number> = [
  "a whole number",
  (cell) => (/^\d{1,9}(?:[.,]0{1,2})?$/.test(cell) ? readCsvNumber(cell) : undefined),
];
export const COUNT: Kind<number> = [
  "a number of shots",
  (cell) => within(WHOLE[1](cell, ""), 1, MAX_RECORD_SHOTS),
];
export const ANGLE: Kind<number> = [
  "from 0 to 90",
  (cell) => within(readCsvNumber(cell.replace("°", "")), 0, 90),
];
export const MISS: Kind<number> = [
  "a percentage",
  (cell) => within(readCsvNumber(cell.replace(/ ?%/, "")), 0, Infinity),
];
export const timeKind = (column: readonly string[]): Kind<number> => {
  const order = slashOrderOf(column);
  return [
    "a date that reads only one way, such as 2025-03-31 or 2025-03-31 19:30",
    (cell) => readTime(cell, order),
  ];
};
export const FLAG: Kind<boolean> = [
  "yes or no",
  (cell) => (/^(y|yes|true|1)$/i.test(cell) ? true : /^(n|no|false|0)$/i.test(cell) ? false : undefined),
];
export const NAME: Kind<string> = [
  `a name of at most ${LONGEST_ROUND_ID} characters`,
  (cell) => (cell.length <= LONGEST_ROUND_ID ? cell : undefined),
];
export const DRILL = oneOf(DRILLS);
export const BAND = oneOf(BAND_NAMES);
export const TEXT: Kind<string> = ["text", (cell) => cell];
export const CALL = oneOf(["in", "out"] as const);
