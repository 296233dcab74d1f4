import { checked, checkedHeader, isRecord } from "../../../formats/checked";
import { readJsonFile } from "../../../formats/json";
import { MAX_FILE_BYTES, type Reading, refused } from "../../../formats/reading";
import type { Deck } from "../../../systems/cards/rules/deck";
import { CARD_LIMITS, deckFacts } from "../../../systems/cards/rules/facts";
import { BODIES } from "../../../table/figures";

const DECK_FORMAT = "fall-of-shot/deck";
const VERSION = 1;
const PLAYERS_WORDS = ["name", "text"];
const DEEPEST_WORD = 2;

/** "Long left" and " SOLID", as people type them into the file, are "long-left" and "solid". */
function withPlainWords(value: unknown, depth = 0): unknown {
  if (typeof value === "string")
    return value
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-");
  if (depth > DEEPEST_WORD) return value;
  if (Array.isArray(value)) return value.map((item) => withPlainWords(item, depth + 1));
  if (!isRecord(value)) return value;
  const plain = (key: string): unknown =>
    PLAYERS_WORDS.includes(key) ? value[key] : withPlainWords(value[key], depth + 1);
  return Object.fromEntries(Object.keys(value).map((key) => [key, plain(key)]));
}

export function readDeckFile(bytes: Uint8Array): Reading<Deck> {
  const json = readJsonFile(bytes, MAX_FILE_BYTES);
  const header = json.ok ? checkedHeader(json.value, DECK_FORMAT, VERSION) : json;
  if (!header.ok) return header;
  const { cards } = header.value;
  // Counted first, so that a huge deck is refused quickly.
  if (Array.isArray(cards) && cards.length > CARD_LIMITS.cards)
    return refused(
      `It has ${cards.length.toLocaleString("en")} cards, and the limit is ${CARD_LIMITS.cards}.`,
    );
  return checked(deckFacts, withPlainWords(header.value));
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
