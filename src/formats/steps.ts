import type { Reading } from "./reading";

/** A long reading in short steps. Each yields the share that is done, so the caller can draw progress or stop. */
export type Steps<T> = Generator<number, Reading<T>, void>;

export function readToEnd<T>(steps: Steps<T>): Reading<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Makes one reading a stretch of a longer one. */
export function* between<T>(from: number, to: number, steps: Steps<T>): Steps<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
