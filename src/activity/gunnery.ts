import type { Roller } from "../chance/rolls";
import type { Battlefield, Combatant, Fates } from "../table/battlefield";
import { sameData } from "../table/changes";
import type { Circle } from "../table/coverage";
import type { FigureName } from "../table/figures";
import type { Lengths } from "../table/lengths";
import type { Point } from "../table/plane";
import type { SystemTableFacts, Table, Unit } from "../table/table";
import type { ChargeRule } from "./charge";
import type { Forecaster } from "./forecaster";
import type { Conventions, Gun, Order } from "./order";
import type { TrayContents } from "./tray";

/** A ball's way along the ground, from where it strikes to where it rests. */
export type Path = { readonly from: Point; readonly to: Point };

/** Where a shot does harm: under a template, or along a path. */
export type Area = Circle | Path;

/** The cards not yet drawn, as indexes into the deck. A system with no deck has none. */
export type Pile = readonly number[];

/** A shot as far as it goes before the player is asked to go on. */
export type Fired = {
  readonly tapeInches: number;
  /** What is laid on the table: a path of no length is a marker. With none, the shot is resolved at once. */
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

/** A way of playing a system, such as an edition. A table plays it by holding its `facts`. */
export type Variant = { readonly name: string; readonly facts: SystemTableFacts };

/** All that a rule function is given. */
export type Situation<W extends Gun = Gun> = {
  readonly field: Battlefield;
  readonly order: Order<W>;
  readonly pile: Pile;
};

/** A game that is played with a tape. Fire, Practice, Preview and the contest know no more of it than this. */
export type Gunnery<W extends Gun = Gun, F extends Fired = Fired, R extends Resolved = Resolved> = {
  /** Who publishes it, and which of its rules here are ours. */
  readonly credit?: string;
  /** The first is what a table plays if it names none. */
  readonly variants?: readonly Variant[];
  /** The system's own, as the table's variant has them, and the table's. */
  weapons(table: SystemTableFacts): readonly W[];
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
  /** For a weapon that carries past its guess: how far short of the target it is usually called, and why. */
  calledShort?(weapon: W, lengths: Lengths): { readonly inches: number; readonly why: string } | null;

  /** Whether `refusal` forbids declaring a friend. */
  readonly enemiesOnly?: boolean;
  /** The first rule that forbids the shot. None may read the distance. `unseen` shows the firer's view. */
  refusal(field: Battlefield, order: Order<W>): string | null;
  fire(situation: Situation<W>, roll: Roller): F;
  resolve(situation: Situation<W>, fired: F, roll: Roller): R;
  /** Loaded on demand, since the first shot needs none. */
  odds(): Promise<Forecaster<W>>;
  charges?(): Promise<ChargeRule>;

  refusalWords(code: string, weapon: W, lengths: Lengths): string;
  /** What a direct shot needs, in place of a guess. A game that guesses every shot has none, and no D, I or DI. */
  directWords?(firer: Combatant, conventions: Conventions): string;
  report(
    order: Order<W>,
    fired: F,
    resolved: R | null,
    names: readonly string[],
    lengths: Lengths,
  ): ShotReport;
};

export const hasDirectFire = (gunnery: Gunnery): boolean => gunnery.directWords !== undefined;

export const variantOf = ({ variants = [] }: Gunnery, table: SystemTableFacts): Variant | undefined =>
  variants.find(({ facts }) => sameData({ ...table, ...facts }, table)) ?? variants[0];

const LEAST_CALL_INCHES = 1;

/** The range to call for an estimate of the true distance. `shortBy` gives way, so that the call is at least an inch. */
export const callFor = (estimate: number, shortBy: number): number =>
  Math.max(estimate - shortBy, Math.min(estimate, LEAST_CALL_INCHES));
