import { createStore } from "zustand/vanilla";

/** It must be pure, since a stored document runs it again on what another tab has saved. */
export type Change<T> = (value: T) => T;

/** Where a value lives: in memory, or in a stored document. */
export type Home<T> = {
  get(): T;
  change(change: Change<T>): unknown;
  subscribe(listener: () => void): () => void;
};

export function inMemory<T>(first: T): Home<T> {
  const { getState, setState, subscribe } = createStore(() => first);
  return { get: getState, change: (change) => setState(change, true), subscribe };
}
