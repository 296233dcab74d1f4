import type { Battlefield, Combatant } from "../../../table/battlefield";
import type { FigureName } from "../../../table/figures";
import { modelKey, type Unit, unitAt } from "../../../table/table";
import type { WeaponName } from "./facts";

export type Profile = {
  readonly toughness: number;
  readonly wounds: number;
  readonly save?: number | undefined;
  readonly ward?: number | undefined;
};

/** A model's profile as it now stands: `wounds` are those that it has left. */
export type Profiles = (model: Combatant) => Profile;

const MACHINES: Partial<Record<FigureName, WeaponName>> = {
  cannon: "Cannon",
  trebuchet: "Stone thrower",
  bombard: "Empire mortar",
};

export const isMachine = ({ figure }: { readonly figure: FigureName }): boolean => figure in MACHINES;

export function carriedBy({ fantasy, models }: Unit): WeaponName | undefined {
  if (fantasy?.weapon !== undefined) return fantasy.weapon ?? undefined;
  const machine = models.find(isMachine);
  return machine && MACHINES[machine.figure];
}

/** The figures for anything but a war machine are ours. */
export const profileOf = ({ fantasy }: Unit, model: { readonly figure: FigureName }): Profile => ({
  toughness: fantasy?.toughness ?? (isMachine(model) ? 7 : 3),
  wounds: fantasy?.wounds ?? (isMachine(model) ? 3 : 1),
  save: fantasy?.save,
  ward: fantasy?.ward,
});

/** A model that stands has a Wound left, even if an edit has given it fewer than it has lost. */
export const profilesOn =
  (field: Battlefield): Profiles =>
  (model) => {
    const profile = profileOf(unitAt(field, model.ref.unit), model);
    const lost = field.fates[modelKey(model.ref)]?.woundsLost;
    return lost ? { ...profile, wounds: Math.max(1, profile.wounds - lost) } : profile;
  };
