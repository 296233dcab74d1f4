import type { RandomState } from "../../chance/random";
import type { WantedRoll } from "../../chance/rolls";
import {
  type Battlefield,
  battlefieldOf,
  type Combatant,
  combatantAt,
  type Fates,
} from "../../table/battlefield";
import { INCHES } from "../../table/lengths";
import { type ModelRef, type Table, unitAt, unitNames } from "../../table/table";
import type { Viewpoint } from "../../table/viewpoint";
import type { Fired, Gunnery, Pile, Resolved } from "../gunnery";
import { type Conventions, findWeapon, type Gun, type Mode, type Order } from "../order";
import { rememberLast } from "../remember";
import type { Stage } from "../stage";

export type ShotSettings = Conventions & {
  /** When the true distance is shown. */
  readonly reveal: "ask" | "always" | "never";
  /** The player enters the cards and dice that they drew at a real table. */
  readonly ownLuck: boolean;
};

export const USUAL_SETTINGS: ShotSettings = { tapeFrom: "edge", reveal: "ask", ownLuck: false };

/** A shot that has been declared and allowed. All that follows is worked out from these facts. */
export type Declared = {
  readonly order: Order;
  /** Where the player stood. */
  readonly viewpoint?: Viewpoint | undefined;
  readonly before: { readonly fates: Fates; readonly pile: Pile };
  /** Every die and card so far. */
  readonly faces: readonly number[];
  /** Whether the player has gone on from the template to the card or the dice. */
  readonly goesOn: boolean;
};

export type Over = Declared & {
  readonly fired: Fired;
  /** null if the player held their fire. */
  readonly resolved: Resolved | null;
};

export type Phase =
  /** `stood` is where the player was before a refusal took the camera to the firer's eye. */
  | { readonly step: "aiming"; readonly refusal: string | null; readonly stood?: Viewpoint | undefined }
  | (Declared & { readonly step: "entering"; readonly fired: Fired | null; readonly wanted: WantedRoll })
  | (Declared & { readonly step: "placed"; readonly fired: Fired })
  | (Over & { readonly step: "resolved" })
  | (Over & { readonly step: "measured"; readonly when: "asked" | "withTheShot" });

export const AIMING: Phase = { step: "aiming", refusal: null };

/** It holds no distance: an earlier measurement on the same table would give the next one away. */
export type LogEntry = {
  readonly firer: string;
  readonly target: string;
  readonly weapon: string;
  readonly guess: number | null;
  readonly setback: string | null;
  readonly removed: number;
};

/** Who is to fire at whom, and how. */
export type Choices = {
  readonly firer: ModelRef | null;
  readonly target: ModelRef | null;
  readonly mode: Mode;
  readonly ammunition: string;
};

export type ShotState = Choices & {
  readonly gunnery: Gunnery;
  readonly table: Table;
  readonly weapons: readonly Gun[];
  readonly settings: ShotSettings;
  readonly isSmoke?: boolean | undefined;
  readonly random: RandomState;
  readonly pile: Pile;
  readonly fates: Fates;
  readonly phase: Phase;
  readonly log: readonly LogEntry[];
  /** Counts the animations so far. */
  readonly cue: number;
  /** null until the activity has moved the camera. */
  readonly view: Stage["view"] | null;
};

export type ShotAction =
  | { readonly type: "chooseFirer" | "chooseTarget"; readonly unit: number }
  | { readonly type: "stepModel"; readonly role: "firer" | "target"; readonly by: 1 | -1 }
  /** A model of the firer's side becomes the firer, and any other the target, unless `as` says otherwise. */
  | { readonly type: "point"; readonly model: ModelRef; readonly as?: "firer" | "target" }
  | { readonly type: "giveWeapon" | "chooseVariant"; readonly name: string }
  | { readonly type: "chooseMode"; readonly mode: Mode }
  | { readonly type: "chooseAmmunition"; readonly ammunition: string }
  /** Preview's choices, which are for the next shot if one is under way. */
  | (Choices & { readonly type: "choose"; readonly weapon: string | undefined })
  | { readonly type: "fire"; readonly guess?: number; readonly viewpoint?: Viewpoint | undefined }
  /** The player's own faces for the roll that is wanted. With none, the app rolls. */
  | { readonly type: "roll"; readonly faces?: readonly number[] | undefined }
  | { readonly type: "settle"; readonly settings: Partial<ShotSettings> }
  | { readonly type: "holdFire" | "goOn" | "measure" | "nextShot" | "takeBack" };

const standing = rememberLast(battlefieldOf);

export const fieldOf = ({ table, fates }: Pick<ShotState, "table" | "fates">): Battlefield =>
  standing(table, fates);

export const namesOf = rememberLast(unitNames);

export function weaponOf({ gunnery, table, firer, weapons }: ShotState): Gun | undefined {
  const name = firer && gunnery.carried(unitAt(table, firer.unit));
  return name ? findWeapon(name, weapons) : undefined;
}

/** The chosen models, where they still stand. */
export const partiesOf = (state: ShotState): (Combatant | undefined)[] =>
  [state.firer, state.target].map((ref) => (ref ? combatantAt(fieldOf(state), ref) : undefined));

export const fullPileOf = (gunnery: Gunnery, table: Table): Pile => [
  ...(gunnery.deck(table, INCHES)?.cards.keys() ?? []),
];
