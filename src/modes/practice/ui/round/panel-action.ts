import type { RoundAction } from "../../play/round/state";

type WithoutMoment<Action> = Action extends unknown ? Omit<Action, "at" | "viewpoint"> : never;

/** What the panel reports. The app adds the time and the camera, which the panel does not know. */
export type PanelAction = WithoutMoment<
  Exclude<RoundAction, { type: "look" | "resume" | "recorded" | "settle" | "supply" }>
>;
