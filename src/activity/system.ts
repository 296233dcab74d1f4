import type * as z from "zod/mini";
import type { RandomState } from "../chance/random";
import type { Reading } from "../formats/reading";
import type { Table } from "../table/table";
import type { Viewpoint } from "../table/viewpoint";
import type { Activity } from "./activity";
import type { HexOverlay, SceneEvent } from "./stage";
import type { TrayContents } from "./tray";

/** A game's state. Its table is the one that it was given, with any change that belongs in the saved one. */
export type Game = { readonly table: Table };

/** What Table mode and a lesson know of a rule system. Starting again is the host's business. */
export type System<State extends Game, Action, Panel> = Activity<State, Action, Panel> & {
  init(table: Table, random: RandomState): State;
  /** The game goes on after an edit or another tab's save. `succession` tells which unit is which. */
  adopt(state: State, table: Table): State;
  /** The game as plain JSON data with a `version`, less its table. */
  save(state: State): object;
  /** `table` is the state's own when it was saved. */
  restore(saved: unknown, table: Table): Reading<State>;
  /** What pointing at the table does. */
  pointed(event: SceneEvent): Action | null;
  tray(panel: Panel): TrayContents;
  /** Gives an action where the player stands, for a game that moves the camera and puts it back. */
  seenFrom?(action: Action, viewpoint: Viewpoint): Action;
  /** The hexes that Edit draws. */
  overlay?(table: Table): HexOverlay;
};

/** What a system adds to a table file: the default export of its folder's `rules/facts.ts`. */
export type SystemFacts = {
  /** Each key with its schema, which must be optional. */
  readonly unit?: z.core.$ZodShape;
  readonly table?: z.core.$ZodShape;
  /** What the schemas cannot see, such as a name that refers to nothing. */
  refusal?(table: Table): Reading<never> | null;
};
