import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readDeckFile, writeDeckFile } from "../../../../src/modes/armoury/formats/deck-file";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { anyDeck } from "./arbitrary-arms";

const FROZEN = readFileSync(new URL("../../../frozen/deck-1.json", import.meta.url), "utf8");
const readText = (text) => readDeckFile(Buffer.from(text));

test("an exported deck imports unchanged", () => {
  fc.assert(
    fc.property(anyDeck, (deck) => {
      expect(readText(writeDeckFile(deck)).value).toEqual(deck);
    }),
    { examples: [[OUR_DECK]] },
  );
});

test("the first release's deck still opens", () => {
  const deck = readText(FROZEN).value;
  expect(deck.cards).toEqual([
    { damage: "solid" },
    { damage: "glancing", direction: "long-left", inches: 2.5 },
    { text: "Smoke: nobody is hurt." },
  ]);
  expect(deck.damageTable.infantry[1]).toBe("pinned");
});

test("a deck that was edited in a text editor reads the same", () => {
  const edited = FROZEN.replace("long-left", "Long Left")
    .replace('"pinned"', '" PINNED"')
    .replace('."}', '."}, // new');
  expect(readText(`\uFEFF${edited}`)).toEqual(readText(FROZEN));
});

test("keys in capitals read the same, and a name loses its control characters", () => {
  const edited = FROZEN.replace(/"\w+":/g, (key) => key.toUpperCase()).replace(/"NAME": "/, "$&\\u0007");
  expect(readText(edited)).toEqual(readText(FROZEN));
});

test.each([
  ["a misspelt key", FROZEN.replace('"direction"', '"directon"'), /should be “direction”/],
  [
    "a card's fall under other keys",
    FROZEN.replace('"direction"', '"way"').replace('"inches"', '"by"'),
    /Card 2 has the key “way”/,
  ],
  ["a newer version", FROZEN.replace('"version": 1', '"version": 2'), /made by a newer Fall of Shot/],
  ["an unknown direction", FROZEN.replace("long-left", "up"), /Card 2, direction is “up”/],
  ["a deviation with no inches", FROZEN.replace(',"inches":2.5', ""), /Card 2 needs both/],
  ["a missing comma", FROZEN.replace('"solid"},', '"solid"}'), /line 7, column 5/],
  [
    "too many cards",
    writeDeckFile({ ...OUR_DECK, cards: Array(501).fill({ damage: "dud" }) }),
    /limit is 500/,
  ],
  ["over 5 MB", FROZEN.padEnd(5 * 2 ** 20 + 1), /5 MB/],
])("a deck with %s is refused with the cause", (_, text, cause) =>
  expect(readText(text).problem).toMatch(cause),
);
