import * as z from "zod/mini";
import { checked, checkedHeader } from "../../formats/checked";
import { type Reading, read } from "../../formats/reading";
import type { Deck } from "../../systems/cards/rules/deck";
import { deckFacts, weaponFacts } from "../../systems/cards/rules/facts";
import type { Weapon } from "../../systems/cards/rules/weapons";

/** What the player has entered or imported. No two weapons share a name, and no two decks. */
export type Armoury = {
  readonly weapons: readonly Weapon[];
  readonly decks: readonly Deck[];
  /** The name of one of `decks`. Ours is in use when there is none. */
  readonly deckInUse?: string;
};

export const EMPTY_ARMOURY: Armoury = { weapons: [], decks: [] };

export const ARMOURY_LIMITS = { weapons: 50_000, decks: 100 } as const;

const FORMAT = "fall-of-shot/armoury";
const VERSION = 1;

const armourySchema: z.ZodMiniType<Armoury> = z.object({
  weapons: z.array(weaponFacts).check(z.maxLength(ARMOURY_LIMITS.weapons)),
  decks: z.array(deckFacts).check(z.maxLength(ARMOURY_LIMITS.decks)),
  deckInUse: z.optional(z.string()),
});

export const ownDeckInUse = ({ decks, deckInUse }: Armoury): Deck | undefined =>
  decks.find(({ name }) => name === deckInUse);

/** The armoury as the browser and a backup hold it. Nothing stored is an empty armoury. */
export function checkArmoury(value: unknown): Reading<Armoury> {
  if (value === undefined) return read(EMPTY_ARMOURY);
  const header = checkedHeader(value, FORMAT, VERSION);
  return header.ok ? checked(armourySchema, value) : header;
}

export const armouryDocument = (armoury: Armoury): object => ({
  format: FORMAT,
  version: VERSION,
  ...armoury,
});
