/** The one take-back: how things stood before each change, and before each undo. The latest is last. */
export type History<Moment> = { readonly past: readonly Moment[]; readonly future: readonly Moment[] };

export const NO_HISTORY: History<never> = { past: [], future: [] };

const MOST_STEPS = 100;

/** Call it with how things stand just before a change. */
export const remembering = <Moment>({ past }: History<Moment>, now: Moment): History<Moment> => ({
  past: [...past, now].slice(-MOST_STEPS),
  future: [],
});

type Stepped<Moment> = { readonly moment: Moment; readonly history: History<Moment> } | null;

export function undone<Moment>({ past, future }: History<Moment>, now: Moment): Stepped<Moment> {
  const moment = past.at(-1);
  return moment === undefined
    ? null
    : { moment, history: { past: past.slice(0, -1), future: [...future, now] } };
}

export function redone<Moment>({ past, future }: History<Moment>, now: Moment): Stepped<Moment> {
  const moment = future.at(-1);
  return moment === undefined
    ? null
    : { moment, history: { past: [...past, now], future: future.slice(0, -1) } };
}
