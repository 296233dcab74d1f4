import { type ReactNode, useEffect, useMemo, useReducer } from "react";
import type { Gunnery } from "../../activity/gunnery";
import type { ShotState } from "../../activity/shot/state";
import type { Stage } from "../../activity/stage";
import type { Lengths } from "../../table/lengths";
import { useLengths } from "../lengths";

/** The stage with the working drawn on it, and the working's part of the panel. */
export type Worked = { readonly stage: Stage; readonly working: ReactNode };
export type AddWorking = (stage: Stage, shot: ShotState, lengths: Lengths, estimate?: number) => Worked;

const loaded = new WeakMap<Gunnery, AddWorking>();

/** The first shot opens without the working's code, which is fetched while the player thinks or as they fire. */
const FETCH_AFTER_MS = 4000;

/** It never fails: the shot is whole without its working, and the next step asks again. */
export const fetchWorking = (gunnery: Gunnery): Promise<unknown> =>
  import("./worked")
    .then(async ({ loadWorking }) => loaded.set(gunnery, await loadWorking(gunnery)))
    .catch(() => undefined);

/**
 * Adds the working to a shot once it is measured. With no shot, or before Measure, it changes nothing.
 * `estimate` is the player's own of the distance, where the range that they called was short of it.
 */
export function useWorking(stage: Stage, shot: ShotState | null | undefined, estimate?: number): Worked {
  const lengths = useLengths();
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [gunnery, step] = [shot?.gunnery, shot?.phase.step];
  const add = gunnery && loaded.get(gunnery);
  useEffect(() => {
    if (add || !gunnery) return;
    const timer = setTimeout(
      () => fetchWorking(gunnery).then(refresh),
      step === "aiming" ? FETCH_AFTER_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [add, gunnery, step]);
  return useMemo(
    () => (add && shot ? add(stage, shot, lengths, estimate) : { stage, working: null }),
    [add, stage, shot, lengths, estimate],
  );
}
