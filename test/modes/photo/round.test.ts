import { expect, test } from "vitest";
import { chanceFrom, seeded } from "../../../src/chance/random";
import { dealPair } from "../../../src/coach/dealer/photo-pair";
import { presentReview, presentShot } from "../../../src/modes/photo/play/present";
import { step } from "../../../src/modes/photo/play/round";
import { CENTIMETRES, INCHES } from "../../../src/table/lengths";
import { doubtOf, isInFrame, measureOn } from "../../../src/table/photograph";
import { cameraAt } from "./camera";

const { photo: marked, pixelOf } = cameraAt({ x: 36, y: -45, z: 34 });
const withBases = (...places) => ({ ...marked, dealt: [], bases: places.map(([x, y]) => pixelOf({ x, y })) });
const start = (photo, ends = "bases") => step(photo, { type: "start", id: "r", ends, random: seeded(1) });
const act = (photo, type, more = {}) =>
  step(photo, {
    type,
    id: "r",
    number: photo.round.shots.length,
    random: seeded(photo.dealt.length),
    ...more,
  });

function playedOut(begun) {
  let photo = begun;
  while (!photo.round.isOver) photo = act(act(photo, "fire", { guess: 20 }), "next");
  return photo;
}

test("the distance is secret until Measure, and the review works it out in either unit", () => {
  const dealt = start(withBases([40, 38], [16, 6]));
  expect(act(dealt, "measure")).toBe(dealt);
  const fired = act(dealt, "fire", { guess: 36 });
  expect(act(fired, "fire", { guess: 40 })).toBe(fired);
  const { panel, drawing } = presentShot(fired, fired.round, INCHES);
  expect(panel).toEqual({ step: "fired", guess: "36.0″" });
  expect(drawing.tapes).toEqual([{ id: "guess", from: expect.anything(), to: drawing.templates[0].at }]);
  expect(drawing.templates[0].at.y).toBeCloseTo(6 + 36 * 0.8);
  const measured = act(fired, "measure");
  expect(presentShot(measured, measured.round, INCHES).panel).toMatchObject({
    distance: "about 40.0″",
    miss: "4.0″ short (10%)",
  });
  const over = act(measured, "next");
  expect(presentReview(over, over.round, INCHES).shots[0].working.words.across).toBe("24.0″ across");
  expect(presentReview(over, over.round, CENTIMETRES).shots[0].words).toContain("about 101.6\u00a0cm");
});

test("no pair is dealt twice, in this round or the next, even if a base is tapped afresh", () => {
  const over = playedOut(start(withBases([10, 8], [60, 10], [20, 40], [55, 38])));
  expect(new Set(over.dealt.map((pair) => JSON.stringify(pair))).size).toBe(6);
  const retapped = { ...act(over, "close"), bases: withBases([60.2, 10.1], [10.1, 8]).bases };
  expect(start(retapped)).toBe(retapped);
  expect(playedOut(start(retapped, "spots")).round.shots).toHaveLength(10);
});

test("a round is said to have run out of pairs only when it has", () => {
  const dealt = start(withBases([10, 8], [60, 10], [20, 40]));
  expect(playedOut(dealt).round.ranOut).toBe(true);
  expect(act(act(dealt, "fire", { guess: 20 }), "end").round.ranOut).toBeUndefined();
  expect(playedOut(start(withBases(), "spots")).round.ranOut).toBeUndefined();
});

test("what another tab has already done is not done again", () => {
  const fired = act(start(withBases(), "spots"), "fire", { guess: 9 });
  const next = act(fired, "next");
  expect(act(next, "fire", { guess: 30, number: 1 })).toBe(next);
  expect(start(next, "spots")).toBe(next);
});

test("spots are in the picture and sure to 3%, and a doubtful pair is never dealt", () => {
  const { photo } = cameraAt({ x: 36, y: -12, z: 28 });
  expect(isInFrame(photo.frame, photo.corners[0])).toBe(false);
  const chance = chanceFrom(seeded(2));
  for (let shot = 0; shot < 200; shot += 1) {
    const pair = dealPair(photo, "spots", [], chance);
    expect(pair.every((end) => isInFrame(photo.frame, end))).toBe(true);
    expect(doubtOf(photo, pair) / measureOn(photo, pair).distance).toBeLessThanOrEqual(0.03);
  }
  expect(dealPair(withBases([36, 40], [36, 46]), "bases", [], chance)).toBeNull();
});
