import { useMemo, useReducer } from "react";
import type { Activity, Presented } from "../activity/activity";

export type Running<State, Action, Panel> = Presented<Panel> & {
  readonly state: State;
  readonly act: (action: Action) => void;
};

/** Runs an activity for as long as the component is mounted. To start afresh, give the component a new `key`. */
export function useActivity<State, Action, Panel>(
  { step, present }: Activity<State, Action, Panel>,
  start: () => State,
): Running<State, Action, Panel> {
  const [state, act] = useReducer(step, undefined, start);
  return useMemo(() => ({ ...present(state), state, act }), [present, state]);
}
