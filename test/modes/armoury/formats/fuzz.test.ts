import fc from "fast-check";
import { expect, test } from "vitest";
import { readToEnd } from "../../../../src/formats/steps";
import { ARMOURY_FORMAT, EMPTY_ARMOURY } from "../../../../src/library/arms/armoury-document";

import { readArmyFile } from "../../../../src/modes/armoury/formats/army/army-file";
import { readDeckFile, writeDeckFile } from "../../../../src/modes/armoury/formats/deck-file";
import { readWeaponCsv, writeWeaponCsv } from "../../../../src/modes/armoury/formats/weapon-csv";
import { init } from "../../../../src/modes/armoury/play/import-draft";
import { present } from "../../../../src/modes/armoury/play/import-panel";
import { applyImport } from "../../../../src/modes/armoury/play/import-plan";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { MARSH_GUARD, zipped } from "./army/made-up-army";
import { damaged } from "./mutations";

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

/** Reads damaged copies of `file`. Each must end in a short sentence, or in a value that passes `check`. */
function fuzz(file, reader, check) {
  const endings = new Set();
  fc.assert(
    fc.property(damaged(file), (bytes) => {
      const reading = reader(bytes);
      endings.add(reading.ok);
      if (reading.ok) check(reading.value);
      else expect(reading.problem).toMatch(/^[A-Z“].{8,300}\.$/s);
    }),
    RUNS,
  );
  expect(endings, "the damage should give both results and refusals").toEqual(new Set([true, false]));
}

function expectStorable(found) {
  const armoury = applyImport(EMPTY_ARMOURY, present(init("file", found), EMPTY_ARMOURY).plan);
  expect(ARMOURY_FORMAT.read(ARMOURY_FORMAT.write(armoury))).toEqual({ ok: true, value: armoury });
}

const readArmy = (bytes) => readToEnd(readArmyFile(bytes));

test("a damaged CSV is refused, or gives only weapons that can be stored", () => {
  fuzz(writeWeaponCsv(OUR_WEAPONS.slice(-6)), (bytes) => readToEnd(readWeaponCsv(bytes)), expectStorable);
});

test("a damaged army file is refused, or gives only weapons that can be stored", () => {
  fuzz(MARSH_GUARD, readArmy, expectStorable);
});

test("a damaged zip is refused, or gives exactly what the sound one does", () => {
  const sound = { ...readArmy(zipped(MARSH_GUARD)).value, unit: expect.anything() };
  fuzz(zipped(MARSH_GUARD), readArmy, (found) => expect(found).toEqual(sound));
});

test("a damaged deck is refused, or can be written and read again", () => {
  fuzz(writeDeckFile({ ...OUR_DECK, cards: OUR_DECK.cards.slice(10, 14) }), readDeckFile, (deck) =>
    expect(readDeckFile(Buffer.from(writeDeckFile(deck))).value).toEqual(deck),
  );
});
