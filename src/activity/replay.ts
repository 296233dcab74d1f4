import { seeded } from "../chance/random";
import type { Lesson, LessonStep } from "./lesson";

export function stepAt<Action>(
  { steps }: { readonly steps: readonly LessonStep<Action>[] },
  index: number,
): LessonStep<Action> {
  const step = steps[index];
  if (!step) throw new RangeError(`The lesson has no step ${index}`);
  return step;
}

/** The game at the end of a step. It is always replayed from the seed, so the way there makes no difference. */
export function gameAt<State, Action, Panel>(lesson: Lesson<State, Action, Panel>, index: number): State {
  const steps = lesson.steps.slice(0, index + 1);
  const from = Math.max(
    0,
    steps.findLastIndex(({ setUp }) => setUp),
  );
  const { table, seed } = steps[from]?.setUp ?? lesson;
  return steps
    .slice(from)
    .flatMap(({ actions = [] }) => actions)
    .reduce((game, action) => lesson.activity.step(game, action), lesson.begin(table, seeded(seed)));
}

export function filled(text: string, facts: Readonly<Record<string, string | number | undefined>>): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const fact = facts[name];
    if (fact === undefined) throw new Error(`The rules have produced no ${name} for: ${text}`);
    return String(fact);
  });
}
