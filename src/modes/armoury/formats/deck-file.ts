import { checked, checkedHeader, isRecord } from "../../../formats/checked";
import { readJson } from "../../../formats/json";
import { MAX_FILE_BYTES, type Reading, refused, tooLarge } from "../../../formats/reading";
import { decodeText } from "../../../formats/text";
import type { Deck } from "../../../systems/cards/rules/deck";
import { CARD_LIMITS, deckFacts } from "../../../systems/cards/rules/facts";
import { BODIES } from "../../../table/figures";

const DECK_FORMAT = "fall-of-shot/deck";
const VERSION = 1;

/** "Long left" and " SOLID", as people type them into the file, are "long-left" and "solid". */
const plainWord = (word: unknown): unknown =>
  typeof word === "string"
    ? word
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, "-")
    : word;

function withPlainWords(deck: Record<string, unknown>): object {
  const { cards, damageTable } = deck;
  const each = (list: unknown, change: (item: unknown) => unknown): unknown =>
    Array.isArray(list) ? list.map(change) : list;
  const plainCard = (card: unknown): unknown =>
    isRecord(card)
      ? Object.fromEntries(
          Object.entries(card).map(([key, value]) => [key, key === "text" ? value : plainWord(value)]),
        )
      : card;
  return {
    ...deck,
    cards: each(cards, plainCard),
    damageTable: isRecord(damageTable)
      ? Object.fromEntries(BODIES.map((body) => [body, each(damageTable[body], plainWord)]))
      : damageTable,
  };
}

function checkDeckFile(value: unknown): Reading<Deck> {
  const header = checkedHeader(value, DECK_FORMAT, VERSION);
  if (!header.ok) return header;
  const { cards } = header.value;
  // Counted first, so that a huge deck is refused quickly.
  if (Array.isArray(cards) && cards.length > CARD_LIMITS.cards)
    return refused(
      `It has ${cards.length.toLocaleString("en")} cards, and the limit is ${CARD_LIMITS.cards}.`,
    );
  return checked(deckFacts, withPlainWords(header.value));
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
