import { useCallback, useMemo, useState, useSyncExternalStore } from "react";
import type { Activity, Presented } from "../activity/activity";
import { type Home, inMemory } from "../platform/home";
import { useLengths } from "./lengths";

export type Running<State, Action, Panel> = Presented<Panel> & {
  readonly state: State;
  readonly act: (action: Action) => void;
};

/** A home that lasts as long as the component. To start afresh, give the component a new `key`. */
export const useMemory = <State>(start: () => State): Home<State> => useState(() => inMemory(start()))[0];

/** The one host. Where the state lives decides what it outlasts: the page, the tab, or a reload. */
export function useActivity<State, Action, Panel>(
  { step, present }: Activity<State, Action, Panel>,
  home: Home<State>,
): Running<State, Action, Panel> {
  const state = useSyncExternalStore(home.subscribe, home.get);
  const lengths = useLengths();
  const act = useCallback((action: Action) => void home.change((now) => step(now, action)), [home, step]);
  return useMemo(() => ({ ...present(state, lengths), state, act }), [present, state, lengths, act]);
}
