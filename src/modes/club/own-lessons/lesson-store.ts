import { useEffect, useState } from "react";
import { type Reading, read } from "../../../formats/reading";
import { undoSteps } from "../../../library/undo-steps";
import { freshId } from "../../../platform/device";
import { type DocumentKind, documentOf } from "../../../platform/document";
import { listDocuments, onDocumentsChange } from "../../../platform/document-list";
import { loadSystem, systemOf } from "../../../systems/list";
import { sameData } from "../../../table/changes";
import { type Table, tableName } from "../../../table/table";
import { LESSON_FORMAT, type OwnLesson, writeLessonFile } from "../formats/own-lesson";
import { playable } from "../play/own-lesson";

const isSame = (one: OwnLesson, other: OwnLesson): boolean =>
  sameData(JSON.parse(writeLessonFile(one)), JSON.parse(writeLessonFile(other)));

export const OWN_LESSON: DocumentKind<OwnLesson | undefined> = {
  key: "lesson/",
  title: "lesson",
  format: LESSON_FORMAT,
  empty: () => undefined,
  holdsAllOf: isSame,
  inBackup: true,
};

export const OWN_SLUG = "own-";
export const playAddress = (id: string): string => `#/club/${OWN_SLUG}${id}`;
export const editAddress = (id: string): string => `#/club/edit/${id}`;

export type Listed = { readonly id: string; readonly lesson: Reading<OwnLesson> };

/** One that will not open is listed too, so that it is never lost without a word. */
async function listLessons(): Promise<Listed[]> {
  const { entries } = await listDocuments(OWN_LESSON);
  const title = ({ lesson }: Listed): string => (lesson.ok ? lesson.value.title : "");
  return entries
    .map(([id, stored]) => ({ id, lesson: LESSON_FORMAT.read(stored) }))
    .sort((a, b) => title(a).localeCompare(title(b)));
}

export function useOwnLessons(): readonly Listed[] {
  const [listed, setListed] = useState<readonly Listed[]>([]);
  useEffect(() => {
    const list = (): unknown => listLessons().then(setListed);
    list();
    return onDocumentsChange(OWN_LESSON, list);
  }, []);
  return listed;
}

function add(lesson: OwnLesson): string {
  const id = freshId();
  documentOf(OWN_LESSON, id).change(() => lesson);
  return id;
}

export const beginLesson = (table: Table): string => add({ title: tableName(table), table, steps: [] });

/** Keeps a lesson from a file or a link, unless it is here already. Answers with where to go. */
export async function keepArrival(reading: Reading<OwnLesson>): Promise<Reading<string>> {
  if (!reading.ok) return reading;
  const lesson = reading.value;
  const played = playable(lesson, "", await loadSystem(systemOf(lesson.table).id));
  if (!played.ok && lesson.steps.length > 0) return played;
  const held = (await listLessons()).find((one) => one.lesson.ok && isSame(one.lesson.value, lesson));
  return read((played.ok ? playAddress : editAddress)(held?.id ?? add(lesson)));
}

export const DELETIONS = undoSteps();

/** One that cannot be read has no undo, but stays in backups. */
export function deleteLesson({ id, lesson }: Listed): void {
  const document = documentOf(OWN_LESSON, id);
  document.change(() => undefined);
  if (lesson.ok)
    DELETIONS.add({
      text: `Deleted ${lesson.value.title}.`,
      undo: async () => void document.change((held) => held ?? lesson.value),
    });
}
