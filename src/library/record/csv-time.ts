// biome-ignore-all lint/style/noRestrictedGlobals: Date only converts a given time here, and reads no clock.
import { LATEST_TIME } from "./stored-round";

/** With its T and Z, a spreadsheet leaves it as text. */
export const writeTime = (time: number): string => new Date(time).toISOString();

const CLOCK = String.raw`(?:[T, ]+(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))? ?(?<half>[AP]M)? ?(?:Z|UTC|GMT)? ?(?:(?<ahead>[+-]\d\d??):?(?<aheadMinutes>\d\d)?)?)?`;
const form = (date: string): RegExp => new RegExp(`^${date}${CLOCK}$`, "i");
const [YEAR, MONTH, DAY] = [
  String.raw`(?<year>\d{4})`,
  String.raw`(?<month>\d\d?)`,
  String.raw`(?<day>\d\d?)`,
];
const LAST_YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const NAMED_MONTH = `(?<name>${MONTHS.join("|")})[a-z]*`;

const PLAIN_FORMS = [
  form(`${YEAR}[-/.]${MONTH}[-/.]${DAY}`),
  form(`${DAY}[.]${MONTH}[.]${LAST_YEAR}`),
  form(`${DAY}[ -]${NAMED_MONTH}[ -]${LAST_YEAR}`),
  form(`${NAMED_MONTH} ${DAY},? ${YEAR}`),
];
/** 25-03-14 may well start with its year, so a dash needs all four digits. */
const BEFORE_YEAR = String.raw`(?:/|-(?=\d{4}))`;
const SLASHED = {
  dayFirst: form(`${DAY}[-/]${MONTH}${BEFORE_YEAR}${LAST_YEAR}`),
  monthFirst: form(`${MONTH}[-/]${DAY}${BEFORE_YEAR}${LAST_YEAR}`),
};
type SlashOrder = keyof typeof SLASHED;

/** Browsers and phones write a narrow space before PM, a weekday before the date and a zone's name after its offset. */
const tidied = (cell: string): string =>
  cell
    .replace(/\s+/g, " ")
    .replace("−", "-")
    .replace(/\b([ap])\. ?m\.?/i, "$1m")
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? | at(?= )|(?<=[+-]\d{4}) \([a-z ]+\)$/gi, "");

/** 01/02/2025 can be read only when another date in its column, such as 14/03/2025, settles the order. */
export function slashOrderOf(column: readonly string[]): SlashOrder | undefined {
  const proven = (["dayFirst", "monthFirst"] as const).filter((order) =>
    column.some((cell) => Number(SLASHED[order].exec(tidied(cell))?.groups?.day) > 12),
  );
  return proven.length === 1 ? proven[0] : undefined;
}

/** A spreadsheet's date with its format lost is a count of days. Five digits from 3 to 6 cover 1982 to 2091. */
const DAY_COUNT = /^[3-6]\d{4}(?:[.,]\d+)?$/;
const DAY_COUNT_OF_1970 = 25_569;
const SECONDS_A_DAY = 86_400;

/** Milliseconds since 1970. A time with no zone is taken as UTC. */
export function readTime(cell: string, order?: SlashOrder): number | undefined {
  if (DAY_COUNT.test(cell))
    return 1000 * Math.round((Number(cell.replace(",", ".")) - DAY_COUNT_OF_1970) * SECONDS_A_DAY);
  const forms = order ? [...PLAIN_FORMS, SLASHED[order]] : PLAIN_FORMS;
  const text = tidied(cell);
  const parts = forms.find((one) => one.test(text))?.exec(text)?.groups;
  if (!parts) return undefined;
  const part = (name: string): number => Number(parts[name]?.replace(",", ".") ?? 0);
  const month = parts.name ? MONTHS.indexOf(parts.name.toLowerCase()) : part("month") - 1;
  const year = part("year") + (parts.year?.length === 2 ? 2000 : 0);
  const midnight = new Date(Date.UTC(year, month, part("day")));
  const isDate = midnight.getUTCFullYear() === year && midnight.getUTCMonth() === month;
  if (!isDate || part("hour") > 23 || part("minute") > 59 || part("second") >= 61) return undefined;
  const hour = parts.half ? (part("hour") % 12) + (/p/i.test(parts.half) ? 12 : 0) : part("hour");
  const ahead = 60 * part("ahead") + (parts.ahead?.startsWith("-") ? -1 : 1) * part("aheadMinutes");
  const time =
    midnight.getTime() + 60_000 * (60 * hour + part("minute") - ahead) + Math.round(1000 * part("second"));
  return time >= 0 && time <= LATEST_TIME ? time : undefined;
}
