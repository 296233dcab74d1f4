import { useEffect } from "react";
import { askOf, type ContestAction, type ContestState } from "./play/contest/state";

/** Starts each round's countdown once the room can see the shot, and ends it. */
export function useCountdown(state: ContestState, act: (action: ContestAction) => void): void {
  const { shot, seconds, showing } = state;
  const endsAt = seconds && shot?.step === "guessing" ? shot.endsAt : 0;
  const ask = askOf(state);
  useEffect(() => {
    if (endsAt === null && showing === null) act({ type: "startClock", now: Date.now() });
    if (!endsAt) return;
    const timer = setTimeout(() => act({ type: "timeUp", ask }), endsAt - Date.now());
    return () => clearTimeout(timer);
  }, [endsAt, ask, showing, act]);
}
