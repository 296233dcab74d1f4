import { UNITS } from "../kit/lengths";
import { ARMOURY } from "../library/arms/own-arms";
import { LAST_BACKUP } from "../library/backup/last-backup";
import { PHOTO, PICTURE } from "../library/photos/photo-documents";
import { SAVED_TABLE } from "../library/tables/saved-table";
import { CONTEST } from "../modes/club/contest-document";
import { OWN_LESSON } from "../modes/club/own-lessons/lesson-store";
import { PRACTICE_SETTINGS, ROUND_IN_PROGRESS } from "../modes/practice/documents";
import { COURSE } from "../modes/practice/learn/course-document";
import type { AnyKind } from "../platform/document";
import { SHOT_SETTINGS } from "../systems/shot-settings";

/** Every kind of stored document. The backup is made from this list, and from the record. */
export const DOCUMENTS: readonly AnyKind[] = [
  ARMOURY,
  SAVED_TABLE,
  PICTURE,
  PHOTO,
  SHOT_SETTINGS,
  UNITS,
  PRACTICE_SETTINGS,
  ROUND_IN_PROGRESS,
  COURSE,
  CONTEST,
  OWN_LESSON,
  LAST_BACKUP,
];
