import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { ShotState } from "../../activity/shot/state";
import type { Stage } from "../../activity/stage";
import { useLengths } from "../lengths";

/** The stage with the working drawn on it, and the working's part of the panel. */
export type Worked = { readonly stage: Stage; readonly working: ReactNode };

let loaded: typeof import("./worked") | undefined;

/** The first shot opens without the working's code, which is fetched while the player thinks or as they fire. */
const FETCH_AFTER_MS = 4000;

/** Adds the working to a shot once it is measured. With no shot, or before Measure, it changes nothing. */
export function useWorking(stage: Stage, shot: ShotState | null | undefined): Worked {
  const lengths = useLengths();
  const [code, setCode] = useState(loaded);
  const step = shot?.phase.step;
  useEffect(() => {
    if (code || !step) return;
    const fetchCode = async (): Promise<void> => {
      // The shot is whole without it, and the next step asks again.
      loaded = await import("./worked").catch(() => undefined);
      setCode(loaded);
    };
    const timer = setTimeout(fetchCode, step === "aiming" ? FETCH_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [code, step]);
  return useMemo(
    () => (code && shot ? code.worked(stage, shot, lengths) : { stage, working: null }),
    [code, stage, shot, lengths],
  );
}
