import * as lessons from "../../../../src/modes/club/play/lesson";
import { loadLessons, loadSystem, systemOf } from "../../../../src/systems/list";
import { INCHES } from "../../../../src/table/lengths";

export const LESSONS = await loadLessons();
const systems = await Promise.all(LESSONS.map(({ table }) => loadSystem(systemOf(table).id)));

export const lessonCalled = (wanted) => LESSONS.find(({ slug }) => slug === wanted);
export const init = (lesson, index?) =>
  lessons.init({ lesson, system: systems[LESSONS.indexOf(lesson)] }, index);
export const present = (state, lengths = INCHES) => lessons.present(state, lengths);
export const { step } = lessons;
