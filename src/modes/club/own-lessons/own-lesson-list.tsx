import { type ReactElement, useEffect, useState } from "react";
import { counted } from "../../../formats/words";
import { Dialog } from "../../../kit/dialog";
import { FileButton } from "../../../kit/file-input";
import { Alert } from "../../../kit/messages";
import { UndoButton } from "../../../kit/undo-button";
import { readFile } from "../../../platform/read-file";
import { RULE_SYSTEMS } from "../../../systems/list";
import type { Table } from "../../../table/table";
import { LESSON_LIMITS, readLessonFile } from "../formats/own-lesson";
import { loadTables } from "../table-choices";
import { TablePlan } from "../ui/lesson-picture";
import {
  beginLesson,
  DELETIONS,
  deleteLesson,
  editAddress,
  keepArrival,
  type Listed,
  playAddress,
  useOwnLessons,
} from "./lesson-store";
import "./own-lessons.css";

function TableChoice(): ReactElement {
  const [tables, setTables] = useState<readonly Table[]>([]);
  useEffect(() => void loadTables(RULE_SYSTEMS).then(setTables), []);
  return (
    <ul className="stack">
      {tables.map((table) => (
        <li key={table.name} className="stack">
          <button type="button" onClick={() => location.assign(editAddress(beginLesson(table)))}>
            {table.name}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Card({ listed }: { readonly listed: Listed }): ReactElement {
  const { id, lesson } = listed;
  const title = lesson.ok ? lesson.value.title : "A damaged lesson";
  return (
    <li className="box stack">
      {lesson.ok && <TablePlan table={lesson.value.table} />}
      <h3>
        {lesson.ok ? (
          <a href={(lesson.value.steps.length > 0 ? playAddress : editAddress)(id)}>{title}</a>
        ) : (
          title
        )}
      </h3>
      <p className="hint">
        {lesson.ok
          ? counted(lesson.value.steps.length, "step")
          : `${lesson.problem} It is kept, and is in backups.`}
      </p>
      <div className="row even card-actions">
        {lesson.ok && (
          <button type="button" onClick={() => location.assign(editAddress(id))}>
            Edit<span className="unseen"> {title}</span>
          </button>
        )}
        <button type="button" onClick={() => deleteLesson(listed)}>
          Delete<span className="unseen"> {title}</span>
        </button>
      </div>
    </li>
  );
}

export function OwnLessonList(): ReactElement {
  const lessons = useOwnLessons();
  const [isChoosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  async function open(file: File): Promise<void> {
    const reading = await readFile(file, LESSON_LIMITS.fileBytes, readLessonFile);
    const kept = await keepArrival(reading);
    if (kept.ok) location.assign(kept.value);
    else setProblem(reading.ok ? `${file.name} was not opened. ${kept.problem}` : kept.problem);
  }
  return (
    <>
      <h2>Your own lessons</h2>
      <div className="row">
        <button type="button" onClick={() => setChoosing(true)}>
          Make a lesson
        </button>
        <FileButton label="Open lesson" accept=".json,application/json" onFile={open} />
        <UndoButton undoable={DELETIONS.use().map(({ text }) => text)} onUndo={DELETIONS.undo} />
      </div>
      <Alert>{problem}</Alert>
      {lessons.length > 0 && (
        <ul className="club-menu">
          {lessons.map((listed) => (
            <Card key={listed.id} listed={listed} />
          ))}
        </ul>
      )}
      {isChoosing && (
        <Dialog title="On which table?" onClose={() => setChoosing(false)}>
          <TableChoice />
        </Dialog>
      )}
    </>
  );
}
