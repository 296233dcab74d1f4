import type { Lengths } from "../table/lengths";
import type { Table } from "../table/table";
import type { Viewpoint } from "../table/viewpoint";
import type { Stage } from "./stage";
import type { Game } from "./system";

export type SetUp = { readonly table: Table; readonly seed: number };

/** What is happening in the room's own game, in sentences. */
export type Commentary = { readonly heading: string; readonly lines: readonly string[] };

export type LessonStep<Action> = {
  readonly heading: string;
  /** Lays a table afresh before the actions. Otherwise the step goes on from the one before. */
  readonly setUp?: SetUp;
  /** In place of both, for a step that the host has captured: the game as it stood. */
  readonly game?: Game;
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
  /** Asks the room one of the lesson's `choices`. This is the right one, which the next step explains. */
  readonly answer?: string;
};

export type LessonFacts = Readonly<Record<string, string | number | undefined>>;

/** It is played by the rule system that its table names. A folder's `lessons.ts` default-exports a list. */
export type Lesson<State extends Game = Game, Action = unknown, Panel = unknown> = SetUp & {
  /** Its place in `#/club/…`. Links to it and to its steps must keep working. */
  readonly slug: string;
  readonly title: string;
  readonly summary: string;
  readonly steps: readonly [LessonStep<Action>, ...LessonStep<Action>[]];
  /** The answers on offer at each question, each with what it means. */
  readonly choices?: Readonly<Record<string, string>>;
  /** Played whenever a table is laid. */
  readonly opening?: readonly Action[];
  /** Readies the game for the room, such as by going back from scripted dice to rolled ones. */
  readonly handOver?: readonly Action[];
  /** What the rules have produced so far, in words. A caption that names a missing fact is a bug, and throws.
   * A lesson with none, such as the host's own, has its captions shown as they are. */
  facts?(state: State, lengths: Lengths): LessonFacts;
  /** The caption during Try it. It is made from the panel, which has no distance until Measure. */
  commentary?(panel: Panel, lengths: Lengths): Commentary;
};
