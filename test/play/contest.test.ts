import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seeded } from "../../src/chance/random";
import { checkContest, contestDocument } from "../../src/formats/contest-record";
import { writeCsv } from "../../src/formats/csv";
import { init, present, step } from "../../src/play/contest";
import { resultRows } from "../../src/play/contest/standings";
import { OPENING_TABLE, unit } from "../../src/play/opening-table";

/** The true distance is 20″. */
const RANGE = {
  name: "Range",
  size: { width: 48, depth: 36 },
  terrain: [],
  units: [
    unit("Gun", "blue", "Mortar", "rifleman", [[10, 5, 0]]),
    unit("Enemy", "red", "Rifle", "rifleman", [[10, 25 + 12.5 / 25.4, 0]]),
  ],
};

const [NEXT, LAND, MEASURE] = ["nextRound", "land", "measure"].map((type) => ({ type }));
const add = (name) => ({ type: "addPlayer", name });
const lock = (text) => ({ type: "lockIn", text });
const write = (player, text) => ({ type: "write", player, text });
const play = (actions, from = init(seeded(3))) => actions.reduce(step, from);
const started = (names, table = RANGE) => play([...names.map(add), { type: "chooseTable", table }, NEXT]);
const round = (...guesses) => [...guesses.map(lock), LAND, MEASURE];

test("scores add up over rounds, ties share a place, and a latecomer starts from nothing", () => {
  const state = play(
    [...round("21", "19", "25"), NEXT, add("Di"), ...round("20", "20", "18", "22")],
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
  expect(JSON.stringify(present(play([write(0, "17.25"), LAND, MEASURE, NEXT], listing)).panel)).not.toMatch(
    /20\.0|short/,
  );
});

test("a typo is named and can be fixed before the templates land, and not after", () => {
  const typo = play(
    [lock("240"), { type: "retype", player: 0 }, lock("24"), write(1, "2o"), LAND],
    started(["Ann", "Bo"]),
  );
  expect(present(typo).panel.refusal).toMatch(/^Bo's guess: /);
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
      started(["Ann", "Bo"], table),
    );
    expect(new Set(rounds.map(({ distance }) => distance)).size).toBe(12);
  }
  expect(present(started(["Ann", "Bo"], { ...RANGE, units: [] })).panel.refusal).toContain("two units");
});

test("names stay text in the spreadsheet", () => {
  const state = play(round("20", "15"), started(["=1+1", "<b>Zoë</b>"]));
  expect(writeCsv(resultRows(state)).split("\r\n")).toEqual([
    "Place,Player,Total,Round 1 guess,Round 1 distance,Round 1 score",
    `1,"'=1+1",100,20,20,100`,
    "2,<b>Zoë</b>,0,15,20,0",
    "",
  ]);
});

test("a stored contest goes on where it stopped", () => {
  const state = play([...round("20", "15"), NEXT, lock("33")], started(["Ann", "Bo"], null));
  const record = checkContest(JSON.parse(JSON.stringify(contestDocument(state)))).value;
  const rest = [...round("12"), NEXT];
  expect(present(play([{ type: "load", record }, ...rest])).panel.scores).toEqual(
    present(play(rest, state)).panel.scores,
  );
});

test("a version 1 contest opens, and a newer one is refused by name", () => {
  const stored = JSON.parse(readFileSync(new URL("../frozen/contest-1.json", import.meta.url), "utf8"));
  const { panel } = present(play([{ type: "load", record: checkContest(stored).value }]));
  expect([panel.turn, panel.scores.rows]).toEqual([
    "Bo",
    [
      ["1", "Ann", "80"],
      ["2", "Bo", "0"],
    ],
  ]);
  expect(checkContest({ ...stored, version: 2 }).problem).toContain("made by a newer Fall of Shot");
});
