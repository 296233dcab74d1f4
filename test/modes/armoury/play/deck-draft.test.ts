import { expect, test } from "vitest";
import {
  checkDraft,
  draftOf,
  restatedDraft,
  stepped,
  withoutRow,
  withRowChanged,
} from "../../../../src/modes/armoury/play/deck-draft";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { CENTIMETRES } from "../../../../src/table/lengths";

test("deleted rows come back one at a time, and a field's typing is one step", () => {
  const deleted = [0, 1, 2].reduce(withoutRow, draftOf(OUR_DECK));
  const typed = ["S", "Sm", "Smoke"].reduce((draft, text) => withRowChanged(draft, 3, { text }), deleted);
  expect(stepped(typed, "undo").rows).toEqual(deleted.rows);
  const back = Array(4).fill("undo").reduce(stepped, typed);
  expect(checkDraft(back).deck).toEqual(OUR_DECK);
  expect(Array(4).fill("redo").reduce(stepped, back).rows).toEqual(typed.rows);
});

test("a deck that is opened and saved in centimetres is the same deck, after an undo too", () => {
  const draft = restatedDraft(withoutRow(draftOf(OUR_DECK), 0), CENTIMETRES);
  expect(draft.rows.map((row) => row.distance)).toContain("2.54");
  expect(checkDraft(restatedDraft(stepped(draft, "undo"), CENTIMETRES)).deck).toEqual(OUR_DECK);
});
