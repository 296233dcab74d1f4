import type { DocumentKind } from "../../../platform/document";
import { COURSE_FORMAT, type Course } from "./formats/course";
import { merged } from "./play/marks";

/** It is no part of the record, so exercises enter neither the typical miss nor the findings. */
export const COURSE: DocumentKind<Course> = {
  key: "practice/course",
  title: "place in the course",
  format: COURSE_FORMAT,
  empty: () => ({ runs: {} }),
  merge: merged,
  inBackup: true,
  holdsWork: ({ runs }) => Object.values(runs).some(({ answers }) => answers.length > 0),
};
