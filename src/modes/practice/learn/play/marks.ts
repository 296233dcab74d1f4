import type { Method } from "../../../../activity/working/method";
import { missOf, type Shot } from "../../../../coach/shot";
import { type Answer, type Course, isCheck, METHODS, PARTS, type Part, type Run } from "../formats/course";

export const PASS = { percent: 10, needed: 4, outOf: 5 } as const;
export const CHECK_SHOTS = 10;

export type Aids = "all" | "some" | "none";
/** The first exercises of a lesson. Every later one is unaided. */
export const FADING: readonly Aids[] = ["all", "all", "some", "some"];

export const aidsAt = (part: Part, index: number): Aids =>
  isCheck(part) ? "none" : (FADING[index] ?? "none");

export const isClose = (shot: Shot): boolean => missOf(shot) <= PASS.percent + 1e-9;

/** The unaided answers that count toward the pass mark now. */
export const lastUnaided = (answers: readonly Answer[]): Answer[] =>
  answers.slice(FADING.length).slice(-PASS.outOf);

/** How many answers the lesson took to pass, or null. Practising on never undoes a pass. */
export function passedAfter(answers: readonly Answer[]): number | null {
  const index = answers.findIndex(
    (_, at) => lastUnaided(answers.slice(0, at + 1)).filter(isClose).length >= PASS.needed,
  );
  return index < 0 ? null : index + 1;
}

export function isDone({ runs }: Course, part: Part): boolean {
  const { answers = [] } = runs[part] ?? {};
  return isCheck(part) ? answers.length >= CHECK_SHOTS : passedAfter(answers) !== null;
}

/** The first that is not passed, looking on from `after` and then round from the start. */
export function nextLesson(course: Course, after?: Part): Method | undefined {
  const open = METHODS.filter((method) => !isDone(course, method));
  return open.find((method) => PARTS.indexOf(method) > PARTS.indexOf(after ?? "before")) ?? open[0];
}

/** Once a lesson is passed, it is too late for the check before. */
export const isTooLate = (course: Course): boolean =>
  !isDone(course, "before") && METHODS.some((method) => isDone(course, method));

/** What the course offers next. A player who has gone straight to a lesson is not sent back to the check. */
export function nextPart(course: Course, after?: Part): Part | undefined {
  const hasBegun = METHODS.some((method) => course.runs[method]?.answers.length);
  if (!hasBegun && !isDone(course, "before")) return "before";
  return nextLesson(course, after) ?? (isDone(course, "after") ? undefined : "after");
}

/** Of two copies of a part, the one that is done stands, or else the one that has gone further. */
export function merged(held: Course, arriving: Course): Course {
  const worth = (course: Course, part: Part): number =>
    (isDone(course, part) ? 1e9 : 0) + (course.runs[part]?.answers.length ?? -1);
  const better = PARTS.filter((part) => worth(arriving, part) > worth(held, part));
  const runs = better.map((part): [Part, Run | undefined] => [part, arriving.runs[part]]);
  return runs.length > 0 ? { runs: { ...held.runs, ...Object.fromEntries(runs) } } : held;
}
