import type { FigureName } from "../table/figures";
import type { Lengths } from "../table/lengths";
import type { Placed, Point } from "../table/plane";
import type { Miniature } from "../table/table";

/** A stretch of the way, with what it costs. */
type Leg = { readonly from: Point; readonly to: Point; readonly inches: number };

/** The cheapest way into contact, however far that is. */
export type Charge = {
  /** The wheel and the move together. */
  readonly distance: number;
  readonly reach: number;
  readonly reaches: boolean;
  /** The outer front corner's arc about the other. `degrees` is anticlockwise. null for a charge straight ahead. */
  readonly wheel: (Leg & { readonly pivot: Point; readonly degrees: number }) | null;
  /** Straight ahead after the wheel, from the front edge to the point of contact. */
  readonly move: Leg;
  /** Where each charger stands in contact, in the order given. */
  readonly inContact: readonly Placed[];
};

/** For a game in which a charge is declared without measuring. */
export type ChargeRule = {
  /** The figure's usual Movement. */
  movementOf(figure: FigureName): number;
  /** Both units have a model or more. A refusal never depends on the distance. */
  charge(
    chargers: readonly Miniature[],
    targets: readonly Miniature[],
    movement: number,
  ): Charge | { readonly refused: string };
  refusalWords(code: string): string;
  /** The rule in a sentence, for a unit with this Movement. */
  describe(movement: number, lengths: Lengths): string;
};
