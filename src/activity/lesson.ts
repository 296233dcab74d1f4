import type { RandomState } from "../chance/random";
import type { FireType } from "../systems/cards/rules/weapons";
import type { Table } from "../table/table";
import type { Viewpoint } from "../table/viewpoint";
import type { Activity } from "./activity";
import type { Stage } from "./stage";
import type { TrayContents } from "./tray";

export type SetUp = { readonly table: Table; readonly seed: number };

/** What is happening in the room's own game, in sentences. */
export type Commentary = { readonly heading: string; readonly lines: readonly string[] };

export type LessonStep<Action> = {
  readonly heading: string;
  /** Lays a table afresh before the actions. Otherwise the step goes on from the one before. */
  readonly setUp?: SetUp;
  /** Only the last one's animation plays. */
  readonly actions?: readonly Action[];
  /** With none, the camera goes where the activity asks. */
  readonly camera?: Viewpoint;
  /** It holds no figures of its own: each `{name}` is filled from the lesson's `facts`. Keep it under 40 words. */
  readonly caption: string;
  /** For the host's eyes only, and filled in the same way. */
  readonly notes?: string;
  /** Drawn on the table to make a point. */
  readonly diagram?: Pick<Stage, "arcs" | "labels" | "lines">;
  /** Keeps the dice and cards off the screen, where the caption has not come to them yet. */
  readonly trayHidden?: boolean;
  /** Asks the room how a weapon fires. This is the right answer, which the next step explains. */
  readonly answer?: FireType;
};

export type Lesson<State, Action, Panel> = SetUp & {
  /** Its place in `#/club/…`. Links to it and to its steps must keep working. */
  readonly slug: string;
  /** Its place in the list of lessons. */
  readonly order: number;
  readonly title: string;
  readonly summary: string;
  readonly steps: readonly [LessonStep<Action>, ...LessonStep<Action>[]];
  readonly activity: Activity<State, Action, Panel>;
  begin(table: Table, random: RandomState): State;
  /** What the rules have produced so far, in words. A caption that names a missing fact is a bug, and throws. */
  facts(state: State): Readonly<Record<string, string | number | undefined>>;
  tray(panel: Panel): TrayContents;
  /** The caption during Try it. It is made from the panel, which has no distance until Measure. */
  commentary(panel: Panel): Commentary;
  /** Readies the game for the room, such as by going back from scripted dice to rolled ones. */
  handOver?(state: State): State;
};
