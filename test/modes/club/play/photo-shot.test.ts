import { expect, test } from "vitest";
import { CONTEST_FORMAT } from "../../../../src/modes/club/formats/contest-record";
import { cameraAt } from "../../photo/camera";
import { LAND, MEASURE, NEXT, play, present, started } from "./hosting";

const { photo, pixelOf } = cameraAt({ x: 36, y: -45, z: 34 });
const bases = [pixelOf({ x: 16, y: 6 }), pixelOf({ x: 40, y: 38 })];
const CHOOSE = { type: "choosePhoto", photo: { ...photo, bases, id: "one", name: "Club night" } };

test("a contest on a photograph measures from dot to dot, goes on to spots, and survives a reload", () => {
  const asked = play([CHOOSE], started(["Ann", "Bo"]));
  expect(present(asked).panel.screen.photo.id).toBe("one");
  const guesses = [0, 1].map((player) => ({ type: "lockIn", player, inches: 38 }));
  const next = play([...guesses, LAND, MEASURE, NEXT], asked);
  expect(next.rounds[0].distance).toBeCloseTo(40);
  expect(next.shot.photo.pair).not.toEqual(bases);
  const { value } = CONTEST_FORMAT.read(JSON.parse(JSON.stringify(CONTEST_FORMAT.write(next))));
  expect([value.photo, value.shot.photo, value.rounds[0].laid.photo]).toEqual([
    CHOOSE.photo,
    next.shot.photo,
    asked.shot.photo,
  ]);
  expect(present(play([{ type: "chooseTable", table: null }], next)).panel.screen.photo).toBeUndefined();
});
