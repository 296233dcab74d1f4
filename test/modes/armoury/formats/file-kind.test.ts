import { expect, test } from "vitest";
import { writeDeckFile } from "../../../../src/modes/armoury/formats/deck-file";
import { kindOf } from "../../../../src/modes/armoury/formats/file-kind";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { MARSH_GUARD, zipped } from "./army/made-up-army";

test.each([
  ["army", zipped(MARSH_GUARD)],
  ["army", Buffer.from(`\uFEFF\n${MARSH_GUARD}`, "utf16le")],
  ["army", Buffer.from('{"roster": {}}')],
  ["csv", Buffer.from("<Unnamed> gun\tD")],
  ["csv", Buffer.from("PKM machine gun\tD")],
  ["csv", Buffer.from("\uFEFF{My guns}\nname,fire", "utf16le")],
  ["deck", Buffer.from(`// Ours\n${writeDeckFile(OUR_DECK)}`)],
])("a file's first bytes say that it is %s", (kind, bytes) => expect(kindOf(bytes).value).toBe(kind));

test.each([
  ["", /empty/],
  ['{"format": "fall-of-shot/table"}', /Table mode/],
  ["\x89PNG\r\n\x1a\n\0\0\0", /neither CSV nor an army file/],
])("%j is refused, with what to do instead", (text, advice) =>
  expect(kindOf(Buffer.from(text)).problem).toMatch(advice),
);
