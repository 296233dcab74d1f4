import type { Lesson, LessonStep } from "../../../activity/lesson";
import type { Game, System } from "../../../activity/system";
import { type Reading, read, refused } from "../../../formats/reading";
import { sameData } from "../../../table/changes";
import type { Viewpoint } from "../../../table/viewpoint";
import type { OwnLesson, OwnStep } from "../formats/own-lesson";

type AnySystem = System<Game, unknown, unknown>;

/** What a step holds of the table as it stands. */
export const captured = (
  system: AnySystem,
  game: Game,
  { eye, lookAt }: Viewpoint,
): Pick<OwnStep, "camera" | "table" | "game"> => ({
  camera: { eye, lookAt },
  table: game.table,
  game: system.save(game),
});

export function withStepMoved(lesson: OwnLesson, from: number, to: number): OwnLesson {
  const step = lesson.steps[from];
  return step && to in lesson.steps
    ? { ...lesson, steps: lesson.steps.toSpliced(from, 1).toSpliced(to, 0, step) }
    : lesson;
}

/** The host's lesson as one that plays like ours. Steps in which nothing happens share one game, and replay no shot. */
export function playable(
  { title, table, steps: own }: OwnLesson,
  slug: string,
  system: AnySystem,
): Reading<Lesson> {
  const steps: LessonStep<unknown>[] = [];
  for (const [index, { heading, caption, camera, ...moment }] of own.entries()) {
    const [before, known] = [own[index - 1], steps.at(-1)?.game];
    const isSame = known && sameData(moment, { table: before?.table, game: before?.game });
    const game = isSame ? read(known) : system.restore(moment.game, moment.table);
    if (!game.ok) return refused(`In the game of step ${index + 1}: ${game.problem}`);
    steps.push({ heading: heading || `Step ${index + 1}`, caption, camera, game: game.value });
  }
  const [first, ...rest] = steps;
  return first
    ? read({ slug, title, summary: "", table, seed: 0, steps: [first, ...rest] })
    : refused("It has no steps yet.");
}
