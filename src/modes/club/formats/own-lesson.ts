import * as z from "zod/mini";
import { problemAt } from "../../../formats/checked";
import { type Format, formatOf } from "../../../formats/format";
import { readJsonFile } from "../../../formats/json";
import { type LinkRefusal, MAX_LINK_BYTES, packLink, unpackLink } from "../../../formats/link-packing";
import { MEGABYTE, type Reading, read, refused } from "../../../formats/reading";
import { systemOf } from "../../../systems/list";
import { TABLE_LIMITS, type Table } from "../../../table/table";
import type { Viewpoint } from "../../../table/viewpoint";
import { readTables, writeTables } from "./laid-tables";

export const LESSON_LIMITS = { steps: 60, heading: 80, caption: 400, fileBytes: 50 * MEGABYTE } as const;

/** A view, a game as its rule system saves it, and what is said about them. */
export type OwnStep = {
  readonly heading: string;
  readonly caption: string;
  readonly camera: Viewpoint;
  readonly table: Table;
  readonly game: object;
};

/** A lesson that the host has made. `table` is the one that it began from. */
export type OwnLesson = { readonly title: string; readonly table: Table; readonly steps: readonly OwnStep[] };

/** Far outside the room round the largest table. */
const FARTHEST_INCHES = 5000;

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const coordinate = z.number().check(z.gte(-FARTHEST_INCHES), z.lte(FARTHEST_INCHES));
const point = z.object({ x: coordinate, y: coordinate, z: coordinate });

const outline = formatOf(
  "lesson",
  1,
  z.object({
    title: text(TABLE_LIMITS.nameLength).check(z.minLength(1)),
    tables: z.array(z.unknown()).check(z.maxLength(LESSON_LIMITS.steps + 1)),
    steps: z
      .array(
        z.object({
          heading: text(LESSON_LIMITS.heading),
          caption: text(LESSON_LIMITS.caption),
          camera: z.object({ eye: point, lookAt: point }),
          table: z.int(),
          game: z.looseObject({}),
        }),
      )
      .check(z.maxLength(LESSON_LIMITS.steps)),
  }),
);

function checkLesson(stored: unknown): Reading<OwnLesson> {
  const lesson = outline.read(stored);
  if (!lesson.ok) return lesson;
  const tables = readTables(lesson.value.tables);
  if (!tables.ok) return tables;
  const [first] = tables.value;
  if (!first) return problemAt(stored, ["tables"], "is empty");
  const steps: OwnStep[] = [];
  for (const step of lesson.value.steps) {
    const table = tables.value[step.table];
    if (!table || systemOf(table) !== systemOf(first))
      return problemAt(
        stored,
        ["steps", steps.length, "table"],
        "must be one of the lesson's tables, under the same rules as its first",
      );
    steps.push({ ...step, table });
  }
  return read({ title: lesson.value.title, table: first, steps });
}

export const LESSON_FORMAT: Format<OwnLesson> = {
  version: outline.version,
  read: checkLesson,
  write({ title, table, steps }) {
    const { tables, placeOf } = writeTables([table, ...steps.map((step) => step.table)]);
    return outline.write({
      title,
      tables,
      steps: steps.map((step) => ({ ...step, game: { ...step.game }, table: placeOf(step.table) })),
    });
  },
};

export const writeLessonFile = (lesson: OwnLesson): string => JSON.stringify(LESSON_FORMAT.write(lesson));

export function readLessonFile(bytes: Uint8Array): Reading<OwnLesson> {
  const json = readJsonFile(bytes, LESSON_LIMITS.fileBytes);
  return json.ok ? checkLesson(json.value) : json;
}

const LINK_PROBLEMS: Readonly<Record<LinkRefusal, string>> = {
  truncated: "Its end was cut off on the way. Ask for the whole link, or for the lesson's file.",
  damaged: "Part of it was changed on the way. Ask for it again, or for the lesson's file.",
  newer: "It was made by a newer Fall of Shot. Reload to update, then open it again.",
  tooLarge: `It unpacks to more than the limit of ${MAX_LINK_BYTES / MEGABYTE} MB.`,
};

/** The part of a link that carries the lesson, or null for one that is too large. */
export const writeLessonLink = (lesson: OwnLesson): string | null => packLink(writeLessonFile(lesson));

export function readLessonLink(payload: string): Reading<OwnLesson> {
  const unpacked = unpackLink(payload);
  return unpacked.ok ? readLessonFile(unpacked.bytes) : refused(LINK_PROBLEMS[unpacked.refusal]);
}
