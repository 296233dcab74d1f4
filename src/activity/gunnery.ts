import type { Roller } from "../chance/rolls";
import type { Battlefield, Combatant, Fates } from "../table/battlefield";
import type { Circle } from "../table/coverage";
import type { FigureName } from "../table/figures";
import type { Lengths } from "../table/lengths";
import type { Point } from "../table/plane";
import type { Table, Unit } from "../table/table";
import type { Forecaster } from "./forecaster";
import type { Conventions, Gun, Order } from "./order";
import type { TrayContents } from "./tray";

/** Where a shot does harm: under a template, or along a ball's path from where it strikes to where it rests. */
export type Area = Circle | { readonly from: Point; readonly to: Point };

/** The cards not yet drawn, as indexes into the deck. A system with no deck has none. */
export type Pile = readonly number[];

/** A shot as far as it goes before the player is asked to go on. */
export type Fired = {
  readonly tapeInches: number;
  /** What is laid on the table. With none, the shot is resolved at once. */
  readonly aimed: readonly Area[];
};

/** One shell, stone or ball. */
export type Fall = { readonly aimed: Point; readonly area: Area; readonly dud?: boolean };

export type Caught = { readonly model: Combatant; readonly under?: "whole" | "partial" | undefined };

export type Resolved = {
  readonly falls: readonly Fall[];
  /** With no falls, these are the models that were hit one by one. */
  readonly caught: readonly Caught[];
  /** Every model's, so that wounds and markers carry over. */
  readonly fates: Fates;
  readonly pile: Pile;
  /** For the log, where the shot came to nothing: "missed". */
  readonly setback: string | null;
};

export type ResultLine = { readonly under: Caught["under"]; readonly what: string; readonly why: string };

/** A shot in words. None of it may depend on the true distance. */
export type ShotReport = {
  /** What has happened so far, a sentence at a time. The first sets the tape down. */
  readonly story: readonly string[];
  readonly toll: string;
  readonly lines: readonly ResultLine[];
  readonly tray: TrayContents;
  /** How luck moved the first fall, such as "the card moved the shell 1″ long". */
  readonly drift?: string | undefined;
};

export type Choice = { readonly value: string; readonly label: string };

/** All that a rule function is given. */
export type Situation<W extends Gun = Gun> = {
  readonly field: Battlefield;
  readonly order: Order<W>;
  readonly pile: Pile;
};

/** A game that is played with a tape. Fire, Practice, Preview and the contest know no more of it than this. */
export type Gunnery<W extends Gun = Gun, F extends Fired = Fired, R extends Resolved = Resolved> = {
  /** The system's own, and the table's. */
  weapons(table: Pick<Table, "weapons">): readonly W[];
  /** The name of the unit's weapon. */
  carried(unit: Unit): string | undefined;
  armed(unit: Unit, weapon: string): Unit;
  /** Its figures in a line. */
  describe(weapon: W, lengths: Lengths): string;
  /** The miniature that a dealt table gives it. */
  figureOf(weapon: W, isModern: boolean): FigureName;
  /** The usual choice first. */
  ammunition(weapon: W): readonly [Choice, ...Choice[]];
  /** The points on which its players differ, as keys of `Conventions`, each with the usual reading first. */
  readonly conventions: readonly {
    readonly key: string;
    readonly label: string;
    readonly options: readonly Choice[];
  }[];
  /** Its cards in words. A roll that has `left` draws one of them. */
  deck(table: Table, lengths: Lengths): { readonly name: string; readonly cards: readonly string[] } | null;
  /** The button that goes on from `fire` to `resolve`. */
  readonly goOn: string;

  /** The first rule that forbids the shot. None may read the distance. `unseen` shows the firer's view. */
  refusal(field: Battlefield, order: Order<W>): string | null;
  fire(situation: Situation<W>, roll: Roller): F;
  resolve(situation: Situation<W>, fired: F, roll: Roller): R;
  /** Loaded on demand, since the first shot needs none. */
  odds(): Promise<Forecaster<W>>;

  refusalWords(code: string, weapon: W, lengths: Lengths): string;
  /** What a direct shot needs, in place of a guess. */
  directWords(firer: Combatant, conventions: Conventions): string;
  report(
    order: Order<W>,
    fired: F,
    resolved: R | null,
    names: readonly string[],
    lengths: Lengths,
  ): ShotReport;
};
