import { weaponKey } from "../../../activity/order";
import type { Armoury } from "../../../library/arms/armoury-document";
import { figuresOfWeapon, merge, replaceNamesakes } from "../../../library/arms/changes";
import { placerAmong } from "../../../library/arms/free-names";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import type { ImportRow } from "../formats/weapon-import";

/** What Add will do with a picked row, and the name that it will have. */
export type Outcome = { readonly kind: "added" | "renamed" | "replaces" | "held"; readonly name: string };

export type ImportPlan = {
  /** By row. A row that is at fault or not picked has none. */
  readonly outcomes: readonly (Outcome | undefined)[];
  readonly adding: readonly Weapon[];
  readonly replacing: readonly Weapon[];
  /** How many of the player's weapons have a picked namesake with other figures. */
  readonly clashes: number;
};

export function planImport(
  rows: readonly ImportRow[],
  unpicked: ReadonlySet<number>,
  armoury: Armoury,
  replace: boolean,
): ImportPlan {
  const picked = rows.map(({ checked }, at) =>
    checked.ok && !unpicked.has(at) ? checked.weapon : undefined,
  );

  const held = new Map(armoury.weapons.map((weapon) => [weaponKey(weapon.name), weapon]));
  const clashing = new Set<Weapon>();
  for (const weapon of picked) {
    const namesake = weapon && held.get(weaponKey(weapon.name));
    if (!namesake) continue;
    // Only a name's first row can take its place.
    held.delete(weaponKey(weapon.name));
    if (figuresOfWeapon(namesake) !== figuresOfWeapon(weapon)) clashing.add(weapon);
  }

  const replacing = replace ? [...clashing] : [];
  const place = placerAmong(replaceNamesakes(armoury, replacing).weapons, figuresOfWeapon);
  const adding: Weapon[] = [];
  const outcomes = picked.map((weapon): Outcome | undefined => {
    if (!weapon) return undefined;
    if (replace && clashing.has(weapon)) return { kind: "replaces", name: weapon.name };
    const { item, isNew } = place(weapon);
    if (isNew) adding.push(item);
    return { kind: !isNew ? "held" : item === weapon ? "added" : "renamed", name: item.name };
  });
  return { outcomes, adding, replacing, clashes: clashing.size };
}

export const applyImport = (armoury: Armoury, { adding, replacing }: ImportPlan): Armoury =>
  merge(replaceNamesakes(armoury, replacing), { weapons: [...replacing, ...adding] }).armoury;
