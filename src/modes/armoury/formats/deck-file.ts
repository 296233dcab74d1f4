import { checked, checkedHeader, isRecord, problemAt } from "../../../formats/checked";
import { withHandEdits } from "../../../formats/hand-edits";
import { readJsonFile } from "../../../formats/json";
import { MAX_FILE_BYTES, quoted, type Reading, refused } from "../../../formats/reading";
import { listed, tidyName } from "../../../formats/words";
import { DAMAGES, type Deck, DIRECTIONS } from "../../../systems/cards/rules/deck";
import { CARD_LIMITS, deckFacts } from "../../../systems/cards/rules/facts";
import { BODIES } from "../../../table/figures";

const DECK_FORMAT = "fall-of-shot/deck";
const VERSION = 1;
const CARD_KEYS = ["damage", "direction", "inches", "text"];
const DEEPEST_WORD = 2;

function plainKey(key: string): string {
  const plain = key.toLowerCase().replace(/[\s_-]/g, "");
  return plain === "damagetable" ? "damageTable" : plain;
}

/** "Direction": "Long left", as people type it into the file, is "direction": "long-left". */
function withPlainWords(value: unknown, key = "", depth = 0): unknown {
  if (typeof value === "string") {
    if (key === "text") return value;
    return key === "name"
      ? tidyName(value)
      : value
          .trim()
          .toLowerCase()
          .replace(/[\s_]+/g, "-");
  }
  if (depth > DEEPEST_WORD) return value;
  if (Array.isArray(value)) return value.map((item) => withPlainWords(item, "", depth + 1));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([given, item]) => [
      plainKey(given),
      withPlainWords(item, plainKey(given), depth + 1),
    ]),
  );
}

/** A key that we do not know is passed over, unless it plainly says what the card does. */
const isMisnamed = ([key, value]: [string, unknown]): boolean =>
  !CARD_KEYS.includes(key) &&
  ([...DIRECTIONS, ...DAMAGES].some((word) => word === value) ||
    /^(?:copies|count|quantity|qty|distance|cm)$/.test(key));

export function readDeckFile(bytes: Uint8Array): Reading<Deck> {
  const json = readJsonFile(bytes, MAX_FILE_BYTES);
  const header = json.ok ? checkedHeader(withPlainWords(json.value), DECK_FORMAT, VERSION) : json;
  if (!header.ok) return header;
  const cards: unknown[] = Array.isArray(header.value.cards) ? header.value.cards : [];
  // Counted first, so that a huge deck is refused quickly.
  if (cards.length > CARD_LIMITS.cards)
    return refused(
      `It has ${cards.length.toLocaleString("en")} cards, and the limit is ${CARD_LIMITS.cards}.`,
    );
  const tidy = withHandEdits(deckFacts, header.value);
  if (!tidy.ok) return tidy;
  for (const [at, card] of cards.entries()) {
    const [key] = Object.entries(isRecord(card) ? card : {}).find(isMisnamed) ?? [];
    if (key)
      return problemAt(
        header.value,
        ["cards", at],
        `has the key ${quoted(key)}, but a card has only ${listed(CARD_KEYS)}`,
      );
  }
  return checked(deckFacts, tidy.value);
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
