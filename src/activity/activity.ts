import type { Lengths } from "../table/lengths";
import type { Stage } from "./stage";

export type Presented<Panel> = { readonly stage: Stage; readonly panel: Panel };

/** What every activity exports beside its own `init`. Both functions are pure. */
export type Activity<State, Action, Panel> = {
  step(state: State, action: Action): State;
  present(state: State, lengths: Lengths): Presented<Panel>;
};
