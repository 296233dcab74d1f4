// biome-ignore-all lint/style/noRestrictedGlobals: Date only converts a given time here, and reads no clock.
import { LATEST_TIME } from "../stored-round";

/** With its T and Z, a spreadsheet leaves it as text. */
export const writeTime = (time: number): string => new Date(time).toISOString();

const CLOCK = String.raw`(?:[T, ]+(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))? ?(?<half>[AP]M)? ?(?:Z|UTC|(?<ahead>[+-]\d\d):?(?<aheadMinutes>\d\d)?)?)?`;
const YEAR_FIRST = new RegExp(
  String.raw`^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)${CLOCK}$`,
  "i",
);
/** With slashes, 01/02 may be January or February, so only dots are read day first. */
const DAY_FIRST = new RegExp(String.raw`^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})${CLOCK}$`, "i");

/** Milliseconds since 1970. A time with no zone is taken as UTC. */
export function readTime(cell: string): number | undefined {
  const parts = (YEAR_FIRST.exec(cell) ?? DAY_FIRST.exec(cell))?.groups;
  if (!parts) return undefined;
  const part = (name: string): number => Number(parts[name]?.replace(",", ".") ?? 0);
  const midnight = new Date(Date.UTC(part("year"), part("month") - 1, part("day")));
  const isDate = midnight.getUTCFullYear() === part("year") && midnight.getUTCMonth() === part("month") - 1;
  if (!isDate || part("hour") > 23 || part("minute") > 59 || part("second") >= 61) return undefined;
  const hour = parts.half ? (part("hour") % 12) + (/p/i.test(parts.half) ? 12 : 0) : part("hour");
  const ahead = 60 * part("ahead") + (parts.ahead?.startsWith("-") ? -1 : 1) * part("aheadMinutes");
  const time =
    midnight.getTime() + 60_000 * (60 * hour + part("minute") - ahead) + Math.round(1000 * part("second"));
  return time >= 0 && time <= LATEST_TIME ? time : undefined;
}
