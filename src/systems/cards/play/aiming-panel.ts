import type { FireType } from "../../../activity/order";
import { rememberLast } from "../../../activity/remember";
import { describeBase } from "../../../table/base";
import type { FigureName } from "../../../table/figures";
import { INCHES } from "../../../table/lengths";
import { type ModelRef, miniatureAt, type Side, unitAt, unitNames } from "../../../table/table";
import { survivorsOf } from "../rules/battlefield";
import { type Ammunition, ammunitionOf, type Mode, modeRefusal } from "../rules/order";
import { OUR_WEAPONS, type Weapon } from "../rules/weapons";
import { weaponFigures } from "./card-wording";
import { fieldOf, type ShotState, weaponOf } from "./state";
import { refusalWords, ruleRefusal, skillWords } from "./wording";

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

export type WeaponCard = {
  readonly name: string;
  readonly fire: FireType;
  readonly figures: string;
  readonly ours: boolean;
};

/** Who is to fire what at whom. Preview shows it too. */
export type AimingPanel = {
  readonly step: "aiming";
  readonly units: readonly UnitChoice[];
  readonly firer: Party | null;
  readonly target: Party | null;
  readonly weapons: readonly WeaponCard[];
  readonly weapon: WeaponCard | null;
  readonly mode: Mode;
  /** Why the weapon lacks a mode, if it does. */
  readonly lacks: { readonly mode: Mode; readonly reason: string } | null;
  readonly ammunition: Ammunition;
  readonly ammunitionChoices: readonly Ammunition[];
  readonly hitsOn: string;
  readonly refusal: string | null;
};

export const namesOf = rememberLast(unitNames);

export const weaponCard = (weapon: Weapon): WeaponCard => ({
  name: weapon.name,
  fire: weapon.fire,
  figures: weaponFigures(weapon, INCHES),
  ours: OUR_WEAPONS.includes(weapon),
});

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

export function aimingPanel(state: ShotState): AimingPanel {
  const { table, firer, target, mode, settings, phase } = state;
  const weapon = weaponOf(state);
  const standing = new Set(fieldOf(state).models.map(({ ref }) => ref.unit));
  const otherMode = mode === "direct" ? "indirect" : "direct";
  const lack = weapon && modeRefusal(weapon, otherMode);
  return {
    step: "aiming",
    units: namesOf(table.units).flatMap((name, unit) =>
      standing.has(unit) ? [{ unit, name, side: unitAt(table, unit).side }] : [],
    ),
    firer: firer && partyOf(state, firer),
    target: target && partyOf(state, target),
    weapons: state.weapons.map(weaponCard),
    weapon: weapon ? weaponCard(weapon) : null,
    mode,
    lacks: weapon && lack ? { mode: otherMode, reason: ruleRefusal(lack, weapon) } : null,
    ammunition: state.ammunition,
    ammunitionChoices: weapon ? ammunitionOf(weapon) : [],
    hitsOn: firer ? skillWords({ skill: unitAt(table, firer.unit).skill, conventions: settings }) : "",
    refusal: phase.step === "aiming" ? phase.refusal && refusalWords(phase.refusal, weapon) : null,
  };
}
