import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeCsv } from "../../../../src/formats/csv";
import { CONTEST_FORMAT } from "../../../../src/modes/club/formats/contest-record";
import { straysOf } from "../../../../src/modes/club/play/contest/framing";
import { resultRows } from "../../../../src/modes/club/play/contest/standings";
import { AT_REST } from "../../../../src/modes/club/play/contest/state";
import { OPENING_TABLE } from "../../../../src/systems/opening-table";
import { project } from "../../../../src/table/viewpoint";
import {
  AGAIN,
  add,
  againAt,
  LAND,
  lock,
  MEASURE,
  NEXT,
  play,
  present,
  RANGE,
  round,
  started,
  step,
  write,
} from "./hosting";

test("scores add up over rounds, ties share a place, and a latecomer starts from nothing", () => {
  const state = play(
    [...round("21", "19", "25"), ...AGAIN, add("Di"), ...round("20", "20", "18", "22")],
    started(["Ann", "Bo", "Cy"]),
  );
  expect(present(state).panel.scores.rows).toEqual([
    ["1=", "Ann", "spot on", "+100", "180"],
    ["1=", "Bo", "spot on", "+100", "180"],
    ["3=", "Cy", "2.0″ short", "+60", "60"],
    ["3=", "Di", "2.0″ long", "+60", "60"],
  ]);
  expect(present(state).panel.screen.caption.text).toBe("Closest: Ann and Bo.");
});

test("two misses that read alike are both the closest", () => {
  const { panel } = present(play(round("18.96", "21.01", "21.2"), started(["Ann", "Bo", "Cy"])));
  expect(panel.scores.rows.map(([, , miss]) => miss)).toEqual(
    expect.arrayContaining(["1.0″ short", "1.0″ long", "1.2″ long"]),
  );
  expect(panel.screen.caption.text).toBe("Closest: Ann and Bo.");
});

const retire = (player) => ({ type: "retire", player });
const bringBack = (player) => ({ type: "bringBack", player });

test("a retired player keeps their score and is not asked to guess until they are brought back", () => {
  const gone = play([...round("21", "20", "25"), retire(1), ...AGAIN], started(["Ann", "Bo", "Cy"]));
  expect(present(gone).panel.rows.map(({ player, name }) => [player, name])).toEqual([
    [0, "Ann"],
    [2, "Cy"],
  ]);
  const without = play(round("20", "22"), gone);
  expect(present(without).panel.scores.rows).toEqual([
    ["1", "Ann", "spot on", "+100", "180"],
    ["2", "Bo", "retired", "–", "100"],
    ["3", "Cy", "2.0″ long", "+60", "60"],
  ]);
  const back = play([...againAt(30), lock("30"), bringBack(1), ...round("20", "30")], without);
  expect(present(back).panel.scores.rows[0]).toEqual(["1", "Bo", "spot on", "+100", "200"]);
  expect(step(without, { type: "startOver" })).toMatchObject({ players: ["Ann", "Cy"], retired: [] });
});

test("retiring sets a guess aside, even a slip, unless its template has landed", () => {
  const landedGuesses = (...actions) => play([...actions, MEASURE], started(["Ann", "Bo"])).rounds[0].guesses;
  expect(landedGuesses(write(0, "2o"), write(1, "21"), retire(0), LAND)).toEqual([null, 21]);
  expect(landedGuesses(lock("19"), retire(0), lock("21"), bringBack(0), LAND)).toEqual([19, 21]);
  expect(landedGuesses(lock("19"), lock("21"), LAND, retire(0))).toEqual([19, 21]);
});

test("the last player cannot retire, and a retired one is not added twice", () => {
  const refusal = (action) => present(play([retire(0), action], started(["Ann", "Bo"]))).panel.refusal;
  expect(refusal(retire(1))).toContain("last player");
  expect(refusal(add("Ann"))).toContain("Bring back");
});

test("neither the panel nor the projector has a masked guess, even in the host's list", () => {
  const shown = (guess) =>
    present(play([lock(guess), { type: "chooseEntry", entry: "list" }], started(["Ann", "Bo"])));
  expect(shown("17.25")).toEqual(shown("31"));
});

test("the projector is sent no guess from the host's list, and no distance before Measure", () => {
  const listing = play([{ type: "chooseEntry", entry: "list" }], started(["Ann", "Bo"]));
  const screen = (actions) => present(play(actions, listing)).panel.screen;
  expect(screen([write(0, "17.25")])).toEqual(screen([]));
  expect(JSON.stringify(screen([write(0, "17.25"), LAND]))).not.toMatch(/20\.0|17\.3″/);
  expect(JSON.stringify(screen([write(0, "17.25"), LAND, MEASURE]))).toContain("20.0″");
  expect(
    JSON.stringify(present(play([write(0, "17.25"), LAND, MEASURE, ...AGAIN], listing)).panel),
  ).not.toMatch(/20\.0|short/);
});

test("a typo is named and can be fixed before the templates land, and not after", () => {
  const typo = play(
    [lock("240"), { type: "retype", player: 0 }, lock("24"), write(1, "2o"), LAND],
    started(["Ann", "Bo"]),
  );
  expect(present(typo).panel.refusal).toMatch(/^Bo's guess: /);
  expect(present(typo).panel.atFault).toBe(1);
  expect(play([write(1, "20"), LAND, write(1, "30"), MEASURE], typo).rounds[0].guesses).toEqual([24, 20]);
});

test("a contest has 2 to 24 players, each with a name of their own", () => {
  const refusal = (actions) => present(play(actions)).panel.refusal;
  expect(refusal([add("Ann"), NEXT])).toContain("at least 2");
  expect(refusal([add("Ann"), add(" ann ")])).toContain("already");
  expect(refusal(Array.from({ length: 25 }, (_, number) => add(`P${number}`)))).toContain("at most 24");
});

test("a saved table gives a shot that has not been measured, and a dealt one a new table", () => {
  for (const table of [OPENING_TABLE, null]) {
    const { rounds } = play(
      Array(12)
        .fill([...round("20", "30"), NEXT])
        .flat(),
      step(started(["Ann", "Bo"], table), { type: "chooseLength", length: null }),
    );
    expect(new Set(rounds.map(({ distance }) => distance)).size).toBe(12);
  }
  expect(present(started(["Ann", "Bo"], { ...RANGE, units: [] })).panel.refusal).toContain("two units");
});

test("on a saved table a gun that can lob fires first, and a rifle is never said to have a blast", () => {
  const opening = (table) =>
    present(play([lock("20"), LAND], started(["Ann", "Bo"], table))).panel.screen.caption.text;
  expect(opening({ ...RANGE, units: RANGE.units.toReversed() })).toMatch(/^Mortar, 3″ blast/);
  expect(opening(RANGE)).toMatch(/^Mortar, 3″ blast/);
  expect(opening({ ...RANGE, units: RANGE.units.map((each) => ({ ...each, weapon: "Rifle" })) })).toMatch(
    /^3″ blast/,
  );
});

test("names stay text in the spreadsheet", () => {
  const state = play([...round("20", "15"), retire(1)], started(["=1+1", "<b>Zoë</b>"]));
  expect(writeCsv(resultRows(state)).split("\r\n")).toEqual([
    "Place,Player,Total,Round 1 guess,Round 1 distance,Round 1 score,Retired",
    `1,"'=1+1",100,20,20,100,`,
    "2,<b>Zoë</b>,0,15,20,0,yes",
    "",
  ]);
});

test("a stored contest goes on where it stopped", () => {
  const state = play([...round("20", "15"), NEXT, lock("33")], started(["Ann", "Bo"], null));
  const record = CONTEST_FORMAT.read(JSON.parse(JSON.stringify(CONTEST_FORMAT.write(state)))).value;
  const rest = [...round("12"), NEXT];
  expect(present(play(rest, { ...record, ...AT_REST })).panel.scores).toEqual(
    present(play(rest, state)).panel.scores,
  );
});

test.each([1, 2])("a contest of version %i opens", (version) => {
  const stored = JSON.parse(
    readFileSync(new URL(`../../../frozen/contest-${version}.json`, import.meta.url), "utf8"),
  );
  const { panel } = present({ ...CONTEST_FORMAT.read(stored).value, ...AT_REST });
  expect([panel.players[panel.turn], panel.scores.rows]).toEqual([
    "Bo",
    [
      ["1", "Ann", "80"],
      ["2", "Bo", "0"],
    ],
  ]);
  expect(CONTEST_FORMAT.read({ ...stored, version: 3 }).problem).toContain("made by a newer Fall of Shot");
});

const crowd = (size) => Array.from({ length: size }, (_, number) => `P${number}`);
const offScreen = ({ stage }) =>
  stage.labels
    .filter(({ at }) => {
      const { x, y } = project(stage.view.viewpoint, at);
      // The projector's view of the table is 1280 by 605.
      return Math.abs(x) > 1 || Math.abs(y) > 605 / 1280;
    })
    .map(({ text }) => text);

test("every template is in view, or else its player is named as far from the rest", () => {
  const guess = fc.oneof({ arbitrary: fc.integer({ min: 5, max: 55 }), weight: 9 }, fc.constant(245));
  fc.assert(
    fc.property(fc.array(guess, { minLength: 2, maxLength: 24 }), (guesses) => {
      const landed = play([...guesses.map(String).map(lock), LAND], started(crowd(guesses.length)));
      const strays = straysOf(landed.shot).map((player) => `P${player}`);
      expect(strays.length).toBeLessThan(guesses.length);
      expect(strays).toEqual(expect.arrayContaining(offScreen(present(landed))));
      const unseen = offScreen(present(step(landed, MEASURE))).map((text) => text.split(" ")[0]);
      if (Math.min(...guesses) < 245) expect(strays).toEqual(expect.arrayContaining(unseen));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a guess longer than the table is queried, even masked, and does not take the camera with it", () => {
  const typed = play([lock("245"), lock("24")], started(["Ann", "Bo"]));
  expect(present(typed).panel.rows.map(({ doubt }) => doubt)).toEqual(["Longer than the table", undefined]);
  const landed = present(step(typed, LAND));
  expect(landed.panel.screen.caption.text).toBe("Mortar, 3″ blast. Far from the rest: Ann.");
  expect(offScreen(landed)).not.toContain("Bo");
});

test("the room sees all 24 scores, and the closest template stands out only after Measure", () => {
  const guesses = crowd(24).map((_, player) => lock(String(10 + player)));
  const landed = play([...guesses, LAND], started(crowd(24)));
  const green = (state) => present(state).stage.labels.filter(({ tone }) => tone === "good");
  expect(green(landed)).toEqual([]);
  expect(green(step(landed, MEASURE)).map(({ text }) => text)).toEqual(["P10 20.0″"]);
  const { rows } = present(step(landed, MEASURE)).panel.screen.scoreboard;
  expect([rows.length, rows[0]]).toEqual([24, ["1", "P10", "+100", "100"]]);
});
