import { rememberLast } from "../../../activity/remember";
import type { Stage } from "../../../activity/stage";
import type { WantedDie } from "../../../chance/dice";
import type { RandomState } from "../../../chance/random";
import type { LengthRefusal } from "../../../table/length";
import { type ModelRef, type Table, unitAt } from "../../../table/table";
import type { Viewpoint } from "../../../table/viewpoint";
import { type Battlefield, battlefieldOf, type Fates } from "../rules/battlefield";
import { type Deck, OUR_DECK } from "../rules/deck";
import {
  type Ammunition,
  type Conventions,
  type Mode,
  type Order,
  type Refusal,
  USUAL_CONVENTIONS,
} from "../rules/order";
import type { Pile } from "../rules/pile";
import type { Damaged, Fired } from "../rules/shot";
import { findWeapon, type Weapon } from "../rules/weapons";

export type ShotSettings = Conventions & {
  /** When the true distance is shown. */
  readonly reveal: "ask" | "always" | "never";
  /** The player enters the cards and dice that they drew at a real table. */
  readonly ownLuck: boolean;
};

export const USUAL_SETTINGS: ShotSettings = { ...USUAL_CONVENTIONS, reveal: "ask", ownLuck: false };

export type ShotRefusal =
  | { readonly of: "rules"; readonly code: Refusal }
  | { readonly of: "guess"; readonly code: LengthRefusal }
  | { readonly of: "table"; readonly code: "noFirer" | "noTarget" | "noWeapon" };

/** A shot that has been declared and allowed. `viewpoint` is where the player stood. */
export type Declared = { readonly order: Order; readonly viewpoint: Viewpoint | undefined };

export type Resolved = Declared & { readonly fired: Fired; readonly damaged: Damaged };

export type Phase =
  /** `stood` is where the player was before a refusal took the camera to the firer's eye. */
  | { readonly step: "aiming"; readonly refusal: ShotRefusal | null; readonly stood?: Viewpoint | undefined }
  | (Declared & {
      readonly step: "entering";
      /** null while the hit dice are being entered. */
      readonly fired: Fired | null;
      readonly faces: readonly number[];
      readonly wanted: WantedDie;
    })
  | (Declared & { readonly step: "placed"; readonly fired: Fired })
  | (Resolved & { readonly step: "resolved" })
  | (Resolved & { readonly step: "measured"; readonly when: "asked" | "withTheShot" });

/** It holds no distance: an earlier measurement on the same table would give the next one away. */
export type LogEntry = {
  readonly firer: number;
  readonly target: number;
  readonly weapon: string;
  readonly guess: number | null;
  readonly outcome: Fired["outcome"];
  readonly removed: number;
};

export type ShotState = {
  readonly table: Table;
  readonly weapons: readonly Weapon[];
  readonly settings: ShotSettings;
  readonly random: RandomState;
  readonly pile: Pile;
  readonly fates: Fates;
  readonly firer: ModelRef | null;
  readonly target: ModelRef | null;
  readonly mode: Mode;
  readonly ammunition: Ammunition;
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
  | { readonly type: "giveWeapon"; readonly name: string }
  | { readonly type: "chooseMode"; readonly mode: Mode }
  | { readonly type: "chooseAmmunition"; readonly ammunition: Ammunition }
  | { readonly type: "fire"; readonly guess?: string; readonly viewpoint?: Viewpoint | undefined }
  /** A die's face, or a card's place in the deck counted from 1. */
  | { readonly type: "enter"; readonly face: number }
  | { readonly type: "settle"; readonly settings: Partial<ShotSettings> }
  /** The player's armoury has changed. */
  | { readonly type: "rearm"; readonly weapons: readonly Weapon[] }
  | { readonly type: "drawCard" | "measure" | "nextShot" | "reset" | "takeBack" };

export const deckOf = ({ table }: Pick<ShotState, "table">): Deck => table.deck ?? OUR_DECK;

const standing = rememberLast(battlefieldOf);

/** The models that still stand. */
export const fieldOf = ({ table, fates }: ShotState): Battlefield => standing(table, fates);

export function weaponOf({ table, firer, weapons }: ShotState): Weapon | undefined {
  const name = firer && unitAt(table, firer.unit).weapon;
  return name ? findWeapon(name, weapons) : undefined;
}
