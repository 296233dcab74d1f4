import type { Reading } from "../../formats/reading";
import type { Steps } from "../../formats/steps";

/** Short enough for the page to draw and to answer between slices. */
const SLICE_MS = 12;

/** Unlike a timer, a message is not held back by 4 ms, or by a second in a background tab. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(null);
  });

/** Answers with nothing if `signal` stops it. */
export async function readInSlices<T>(
  steps: Steps<T>,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Reading<T> | undefined> {
  while (!signal.aborted) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) return step.value;
    onProgress(step.value);
    await nextTask();
  }
  return undefined;
}
