import type { Presented } from "../../../../activity/activity";
import type { Method } from "../../../../activity/working/method";
import { type Working, workingOf } from "../../../../activity/working/working";
import type { Lengths } from "../../../../table/lengths";
import { type Answer, type Course, isCheck, type Part, type Run } from "../formats/course";
import { changeWords, checkResult, resultWords } from "./change";
import { type Exercise, exampleOf } from "./exercise";
import { eyeOrSum } from "./eye-or-sum";
import { LESSONS } from "./lessons";
import {
  type Aids,
  aidsAt,
  CHECK_SHOTS,
  FADING,
  isClose,
  lastUnaided,
  nextPart,
  PASS,
  passedAfter,
} from "./marks";
import { templateIn } from "./placing";
import { measuredStage, stageOf } from "./staging";
import { exerciseAt, hasNext, lengthsNamed } from "./step";
import { type LessonLink, linkTo } from "./titles";

export type Box = { readonly mark: string; readonly when: "fired" | "now" | "later" };

type Step =
  | { readonly step: "showing"; readonly text: string; readonly index: number; readonly isLast: boolean }
  | {
      readonly step: "guessing";
      readonly text: string;
      readonly table: string;
      readonly asksLegs: boolean;
      readonly isAided: boolean;
    }
  | {
      readonly step: "measured";
      readonly distance: string;
      readonly miss: string;
      readonly remark: string | null;
      readonly working: Working | null;
      /** Once this answer has finished the part: what to say, and where to go. */
      readonly ending: { readonly text: string; readonly next: LessonLink | null } | null;
      readonly hasNext: boolean;
    };

export type CoursePanel = Step & {
  readonly title: string;
  readonly count: string;
  readonly boxes: readonly Box[];
};

const AID_WORDS: Readonly<Record<Aids, string>> = {
  all: "With every aid",
  some: "With some aids",
  none: "Unaided",
};

/** A check's ten shots, or a lesson's aided exercises and the five that count toward the pass mark. */
function boxesOf(part: Part, { answers, isMeasured }: Run): Box[] {
  const now = answers.length - Number(isMeasured);
  const upTo = (from: number, count: number): number[] =>
    Array.from({ length: count }, (_, index) => from + index);
  const indexes = isCheck(part)
    ? upTo(now - (now % CHECK_SHOTS), CHECK_SHOTS)
    : upTo(
        now < FADING.length ? 0 : Math.max(FADING.length, now - PASS.outOf + 1),
        now < FADING.length ? FADING.length : PASS.outOf,
      );
  return indexes.map((index) => {
    const answer = answers[index];
    return {
      mark: answer ? (isClose(answer) ? "✓" : "✗") : "",
      when: index === now ? "now" : answer ? "fired" : "later",
    };
  });
}

function countWords(part: Part, { answers, isMeasured }: Run): string {
  const now = answers.length - Number(isMeasured);
  if (isCheck(part)) return `Shot ${(now % CHECK_SHOTS) + 1} of ${CHECK_SHOTS}`;
  const aids = aidsAt(part, now);
  if (aids !== "none") return `${AID_WORDS[aids]}: ${now + 1} of ${FADING.length}`;
  return passedAfter(answers)
    ? "Passed"
    : `Unaided: get ${PASS.needed} of ${PASS.outOf} within ${PASS.percent}%`;
}

function workingFor(method: Method, exercise: Exercise, lengths: Lengths, guess?: number): Working {
  const working = workingOf(
    { ...exercise, size: exercise.table.size, guess, template: templateIn(lengths) },
    lengths,
  );
  return { ...working, advice: { method, sentence: exercise.layout?.solution(working.sum) ?? "" } };
}

function showing(method: Method, wanted: number, lengths: Lengths): Presented<CoursePanel> {
  const example = exampleOf(method, lengths);
  const remarks = LESSONS[method].show(lengths, example.viewpoint);
  const index = Math.min(wanted, remarks.length - 1);
  const { text = "", ...drawing } = remarks[index] ?? {};
  const isLast = index === remarks.length - 1;
  // Where the lesson has a drawing of its own, the squares and legs would only crowd it.
  const working = Object.keys(drawing).length === 0 ? workingFor(method, example, lengths) : null;
  return {
    stage: isLast ? measuredStage(example, working, lengths, undefined, drawing) : stageOf(example, drawing),
    panel: {
      title: linkTo(method).title,
      count: `How it is done: ${index + 1} of ${remarks.length}`,
      boxes: [],
      step: "showing",
      text,
      index,
      isLast,
    },
  };
}

function endingWords(course: Course, part: Part, answers: readonly Answer[]): string | null {
  if (!isCheck(part)) {
    const close = `${PASS.needed} of your last ${lastUnaided(answers).length} were within ${PASS.percent}%`;
    return passedAfter(answers) === answers.length ? `Lesson passed. ${close}.` : null;
  }
  const result = answers.length % CHECK_SHOTS === 0 && checkResult(course, part);
  return result ? (part === "after" && changeWords(course)) || `You were ${resultWords(result)}.` : null;
}

function measured(course: Course, part: Part, run: Run, answer: Answer, lengths: Lengths): Presented<Step> {
  const exercise = exerciseAt(part, run, run.answers.length - 1, lengthsNamed(answer.units));
  const { guess, distance } = answer;
  // A check teaches nothing, so that the ten before and the ten after are the same test.
  const working = isCheck(part) ? null : workingFor(part, exercise, lengths, guess);
  const text = endingWords(course, part, run.answers);
  const next = nextPart(course, part);
  return {
    stage: measuredStage(exercise, working, lengths, guess),
    panel: {
      step: "measured",
      distance: `True distance ${lengths.distance(distance)}`,
      miss: `You guessed ${lengths.distance(guess)}: ${lengths.miss(guess, distance)}, ${isClose(answer) ? "within" : "outside"} ${PASS.percent}%.`,
      remark: working && eyeOrSum(answer, working.sum, lengths),
      working,
      ending: text ? { text, next: next ? linkTo(next) : null } : null,
      hasNext: hasNext(part, run),
    },
  };
}

/** It is built from the aids alone, and never reads the distance. */
export function guessing(part: Part, exercise: Exercise, aids: Aids, lengths: Lengths): Presented<Step> {
  const { text = "Guess from the edge of the firer's base to the middle of the target.", ...drawing } =
    exercise.layout?.aids[aids] ?? {};
  const { width, depth } = exercise.table.size;
  return {
    stage: stageOf(exercise, drawing),
    panel: {
      step: "guessing",
      text,
      table: `${lengths.size(width)} × ${lengths.size(depth)} table`,
      asksLegs: !isCheck(part) && Boolean(LESSONS[part].asksLegs),
      isAided: aids !== "none",
    },
  };
}

export function present(course: Course, part: Part, run: Run, lengths: Lengths): Presented<CoursePanel> {
  if (run.showing !== null && !isCheck(part)) return showing(part, run.showing, lengths);
  const { answers, isMeasured } = run;
  const last = isMeasured ? answers.at(-1) : undefined;
  const { stage, panel } = last
    ? measured(course, part, run, last, lengths)
    : guessing(part, exerciseAt(part, run, answers.length, lengths), aidsAt(part, answers.length), lengths);
  return {
    stage,
    panel: { ...panel, title: linkTo(part).title, count: countWords(part, run), boxes: boxesOf(part, run) },
  };
}
