import { describeBase } from "../../table/base";
import { survivorsOf } from "../../table/battlefield";
import type { FigureName } from "../../table/figures";
import type { Lengths } from "../../table/lengths";
import { type ModelRef, miniatureAt, type Side, unitAt } from "../../table/table";
import { type Choice, hasDirectFire } from "../gunnery";
import { type Gun, type Mode, modeRefusal } from "../order";
import type { Lack } from "./declare";
import { fieldOf, namesOf, partiesOf, type ShotState, weaponOf } from "./state";

export type UnitChoice = { readonly unit: number; readonly name: string; readonly side: Side };

/** A declared model. It has no position, so that nothing in the panel can give the distance away. */
export type Party = UnitChoice & {
  readonly figure: FigureName;
  readonly base: string;
  /** Counted from 1, among all `models` of the unit. */
  readonly number: number;
  readonly models: number;
  readonly survivors: number;
};

export type WeaponCard = Pick<Gun, "name" | "fire">;

/** Who is to fire what at whom. Preview shows it too. */
export type AimingPanel = {
  readonly step: "aiming";
  readonly units: readonly UnitChoice[];
  /** Where only some of them may fire, or be fired at. */
  readonly offered?: Readonly<Record<"firer" | "target", readonly UnitChoice[]>>;
  readonly firer: Party | null;
  readonly target: Party | null;
  readonly weapons: readonly WeaponCard[];
  readonly weapon: (WeaponCard & { readonly figures: string; readonly limits: readonly number[] }) | null;
  readonly mode: Mode;
  /** Whether the game tells direct fire from indirect. */
  readonly hasModes: boolean;
  /** Why the weapon lacks a mode, if it does. */
  readonly lacks: { readonly mode: Mode; readonly reason: string } | null;
  readonly ammunition: string;
  readonly ammunitionChoices: readonly Choice[];
  readonly tapeHint: string;
  readonly directHint: string;
  readonly refusal: string | null;
};

export function partyOf(state: ShotState, ref: ModelRef): Party {
  const { side, models } = unitAt(state.table, ref.unit);
  const { figure, base } = miniatureAt(state.table, ref);
  return {
    unit: ref.unit,
    name: namesOf(state.table.units)[ref.unit] ?? "",
    side,
    figure,
    base: describeBase(base),
    number: ref.model + 1,
    models: models.length,
    survivors: survivorsOf(fieldOf(state), ref.unit).length,
  };
}

const LACKS: Readonly<Record<string, string>> = {
  noFirer: "No model is left standing to fire.",
  noTarget: "There is no other unit to fire at.",
  noWeapon: "This unit has no weapon. Give it one from the Weapon list.",
} satisfies Record<Lack, string>;

export function aimingPanel(state: ShotState, lengths: Lengths): AimingPanel {
  const { gunnery, table, firer, target, mode, settings, phase } = state;
  const [shooter] = partiesOf(state);
  const refusal = phase.step === "aiming" ? phase.refusal : null;
  const weapon = weaponOf(state);
  const standing = new Set(fieldOf(state).models.map(({ ref }) => ref.unit));
  const otherMode = mode === "direct" ? "indirect" : "direct";
  const hasModes = hasDirectFire(gunnery);
  const lack = hasModes && weapon && modeRefusal(weapon, otherMode);
  const refused =
    refusal && (LACKS[refusal] ?? (weapon ? gunnery.refusalWords(refusal, weapon, lengths) : null));
  return {
    step: "aiming",
    units: namesOf(table.units).flatMap((name, unit) =>
      standing.has(unit) ? [{ unit, name, side: unitAt(table, unit).side }] : [],
    ),
    firer: firer && partyOf(state, firer),
    target: target && partyOf(state, target),
    weapons: state.weapons,
    weapon: weapon
      ? {
          name: weapon.name,
          fire: weapon.fire,
          figures: gunnery.describe(weapon, lengths),
          limits: [weapon.minRange, weapon.maxRange ?? 0],
        }
      : null,
    mode,
    hasModes,
    lacks: weapon && lack ? { mode: otherMode, reason: gunnery.refusalWords(lack, weapon, lengths) } : null,
    ammunition: state.ammunition,
    ammunitionChoices: weapon ? gunnery.ammunition(weapon) : [],
    tapeHint: `The tape runs level from the ${settings.tapeFrom} of the firer's base, toward the middle of the target's.`,
    directHint: (shooter && gunnery.directWords?.(shooter, settings)) ?? "",
    refusal: refusal === "unseen" ? `${refused} This is the view from its eye.` : refused,
  };
}
