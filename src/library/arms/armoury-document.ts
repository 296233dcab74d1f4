import * as z from "zod/mini";
import { weaponKey } from "../../activity/order";
import { formatOf } from "../../formats/format";
import type { Deck } from "../../systems/cards/rules/deck";
import { deckFacts, weaponFacts } from "../../systems/cards/rules/facts";
import type { Weapon } from "../../systems/cards/rules/weapons";

/** What the player has entered or imported. No two weapons share a name, and no two decks. */
export type Armoury = {
  readonly weapons: readonly Weapon[];
  readonly decks: readonly Deck[];
  /** The name of one of `decks`. Ours is in use when there is none. */
  readonly deckInUse?: string;
  /** From the `weaponKey` of a former name to the name that the weapon has now. */
  readonly renamed?: Readonly<Record<string, string>>;
};

export const EMPTY_ARMOURY: Armoury = { weapons: [], decks: [] };

export const ARMOURY_LIMITS = { weapons: 50_000, decks: 100 } as const;

const armourySchema: z.ZodMiniType<Armoury> = z.object({
  weapons: z.array(weaponFacts).check(z.maxLength(ARMOURY_LIMITS.weapons)),
  decks: z.array(deckFacts).check(z.maxLength(ARMOURY_LIMITS.decks)),
  deckInUse: z.optional(z.string()),
  renamed: z.optional(z.record(z.string(), z.string())),
});

export const ownDeckInUse = ({ decks, deckInUse }: Armoury): Deck | undefined =>
  decks.find(({ name }) => name === deckInUse);

/** The own weapon that has this name, or else the one that had it. */
export function ownWeaponNamed({ weapons, renamed = {} }: Armoury, name: string): Weapon | undefined {
  const held = (wanted = ""): Weapon | undefined =>
    weapons.find((one) => weaponKey(one.name) === weaponKey(wanted));
  return held(name) ?? (Object.hasOwn(renamed, weaponKey(name)) ? held(renamed[weaponKey(name)]) : undefined);
}

export const ARMOURY_FORMAT = formatOf("armoury", 1, armourySchema);
