import type { Deck } from "../../rules/cards/deck";
import { CARD_LIMITS, deckFacts } from "../../rules/cards/facts";
import { BODIES } from "../../table/figures";
import { checked, checkedHeader } from "../checked";
import { readJson } from "../json";
import { MAX_FILE_BYTES, type Reading, refused, tooLarge } from "../reading";
import { decodeText } from "../text";

export const DECK_FORMAT = "fall-of-shot/deck";
const VERSION = 1;

export function checkDeckFile(value: unknown): Reading<Deck> {
  const header = checkedHeader(value, DECK_FORMAT, VERSION);
  if (!header.ok) return header;
  const { cards } = header.value;
  // Counted first, so that a huge deck is refused quickly.
  if (Array.isArray(cards) && cards.length > CARD_LIMITS.cards)
    return refused(
      `It has ${cards.length.toLocaleString("en")} cards, and the limit is ${CARD_LIMITS.cards}.`,
    );
  return checked(deckFacts, value);
}

export function readDeckFile(bytes: Uint8Array): Reading<Deck> {
  if (bytes.length > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  const json = readJson(decodeText(bytes));
  return json.ok ? checkDeckFile(json.value) : json;
}

/** One line for each card, so that the file is easy to edit. */
export function writeDeckFile({ name, cards, damageTable }: Deck): string {
  const json = JSON.stringify;
  return `{
  "format": "${DECK_FORMAT}",
  "version": ${VERSION},
  "name": ${json(name)},
  "cards": [
${cards.map((card) => `    ${json(card)}`).join(",\n")}
  ],
  "damageTable": {
${BODIES.map((body) => `    "${body}": ${json(damageTable[body])}`).join(",\n")}
  }
}
`;
}
