import { CENTIMETRES, INCHES, type Lengths } from "../../../../table/lengths";
import { type Answer, type Course, isCheck, type Part, type Run } from "../formats/course";
import { dealExercise, type Exercise } from "./exercise";
import { CHECK_SHOTS } from "./marks";

export type Given = Pick<Answer, "guess" | "legs">;

/** `count` is of the answers that the player had given, so that another tab's late copy of an action does nothing. */
export type CourseAction =
  | { readonly type: "begin"; readonly seed: string }
  /** A step of the demonstration, or with null, the exercises. */
  | { readonly type: "show"; readonly showing: number | null }
  | (Given & Pick<Answer, "units"> & { readonly type: "answer"; readonly count: number })
  | { readonly type: "next"; readonly count: number };

export const lengthsNamed = (name: Lengths["name"]): Lengths => (name === INCHES.name ? INCHES : CENTIMETRES);

export const exerciseAt = (part: Part, { seed, answers }: Run, index: number, lengths: Lengths): Exercise =>
  dealExercise(part, seed, index, lengths, answers[index - 1]?.distance);

/** The check before is taken once. The one after may be taken again, ten shots at a time. */
export const hasNext = (part: Part, { answers }: Run): boolean =>
  part !== "before" || answers.length < CHECK_SHOTS;

function stepped(part: Part, run: Run | undefined, action: CourseAction): Run | undefined {
  if (action.type === "begin")
    return run ?? { seed: action.seed, showing: isCheck(part) ? null : 0, answers: [], isMeasured: false };
  if (!run) return run;
  if (action.type === "show") return isCheck(part) ? run : { ...run, showing: action.showing };
  if (action.count !== run.answers.length || !hasNext(part, run)) return run;
  if (action.type === "next") return { ...run, isMeasured: false };
  if (run.isMeasured) return run;
  const { guess, legs, units, count } = action;
  const { distance } = exerciseAt(part, run, count, lengthsNamed(units));
  const answers = [...run.answers, { guess, distance, units, ...(legs && { legs }) }];
  return { ...run, showing: null, answers, isMeasured: true };
}

export function step(course: Course, part: Part, action: CourseAction): Course {
  const run = stepped(part, course.runs[part], action);
  return run === course.runs[part] ? course : { runs: { ...course.runs, [part]: run } };
}
