import { expect, test } from "vitest";
import { readTime } from "../../../src/library/record/csv-time";

test.each([
  "2025-03-31 19:30 GMT+1",
  "2025-03-31 20:00 UTC+1:30",
  "2025-03-31 13:30 GMT-0500",
  "2025-03-31T19:30:00+01",
  "2025-03-31 18:30 GMT",
  "Mar 31, 2025, 6:30\u202fPM",
  "March 31, 2025 at 6:30\u00a0p.m.",
  "Mon Mar 31 2025 19:30:00 GMT+0100 (British Summer Time)",
])("%s is half past six in the evening, UTC", (cell) =>
  expect(readTime(cell)).toBe(Date.UTC(2025, 2, 31, 18, 30)),
);
