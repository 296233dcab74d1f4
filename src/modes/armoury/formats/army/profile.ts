import { quoted } from "../../../../formats/reading";
import { tidyName } from "../../../../formats/words";
import type { Weapon } from "../../../../systems/cards/rules/weapons";
import type { Lengths } from "../../../../table/lengths";
import { blastOf, fireOf, shotsOf } from "./profile-figures";
import { rangeCells, rangeOf, strangeRangeCells } from "./profile-range";
import { firstCell, type ProfileText, RATE_OF_FIRE } from "./profile-text";

/** A weapon may still lack something that the armoury needs, such as a blast for indirect fire. */
export type ProfileReading =
  | { readonly ok: true; readonly weapon: Weapon; readonly assumed: readonly string[] }
  | { readonly ok: false; readonly reason: string };

const SPELL_KEYS = ["warp charge", "casting value", "casting", "answer value"];
const WEAPON_TYPE = /weapon|waffe|\barm(?:as?|es?|i)\b/i;
const DAMAGE_KEYS = ["ap", "pen", "penetration", "damage", "dmg", "firepower"];

/** Such a profile is always listed, as a weapon or as skipped. Troops, vehicles and abilities are not. */
export const looksLikeWeapon = (profile: ProfileText, typeName: string): boolean =>
  WEAPON_TYPE.test(typeName) ||
  rangeCells(profile).length > 0 ||
  profile.cells.some(({ key }) => key === "shots" || RATE_OF_FIRE.test(key)) ||
  (strangeRangeCells(profile).length > 0 && firstCell(profile, DAMAGE_KEYS) !== undefined);

function rangeAsWritten(profile: ProfileText): string {
  const known = rangeCells(profile);
  const texts =
    known.length > 0
      ? known.map(({ value }) => value)
      : strangeRangeCells(profile).map(({ heading, value }) => `${heading}: ${value}`);
  return quoted(tidyName(texts.join(" / ")));
}

/** Turns a weapon profile into a weapon, or says why it is none. docs/armoury.md has the rules. */
export function readProfile(profile: ProfileText, fileUnit: Lengths): ProfileReading {
  if (firstCell(profile, SPELL_KEYS)) return { ok: false, reason: "spell" };
  const range = rangeOf(profile, fileUnit);
  if (range === "flameTemplate") return { ok: false, reason: "flame template" };
  if (range === "melee") return { ok: false, reason: "melee or no range" };
  if (range === "rangeNotUnderstood")
    return { ok: false, reason: `range not understood: ${rangeAsWritten(profile)}` };

  const { minRange, maxRange, directRange, banded } = range;
  const [fire, blast, shots] = [fireOf(profile, range), blastOf(profile), shotsOf(profile)];
  const bands = banded ? "Its longest range band is its range." : undefined;
  return {
    ok: true,
    weapon: {
      name: profile.name,
      fire: fire.value,
      minRange,
      maxRange,
      ...(directRange !== undefined && { directRange }),
      blast: blast.value,
      power: 0,
      penetration: null,
      shots: shots.value,
    },
    assumed: [bands, fire.assumed, blast.assumed, shots.assumed].filter((note) => note !== undefined),
  };
}
