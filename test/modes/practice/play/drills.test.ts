import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findWeapon } from "../../../../src/activity/order";
import { THEMES } from "../../../../src/coach/dealer/forces";
import { read } from "../../../../src/formats/reading";
import { callFigures, isInReach } from "../../../../src/modes/practice/play/round/verdicts";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { OPENING_TABLE } from "../../../../src/systems/opening-table";
import { battlefieldOf } from "../../../../src/table/battlefield";
import { breadthAlong } from "../../../../src/table/footprint";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { distanceBetween } from "../../../../src/table/plane";
import { isOnTable } from "../../../../src/table/table";
import { standsIn } from "../../../../src/table/terrain";
import {
  begin,
  call,
  distanceIn,
  drillFile,
  finished,
  fire,
  games,
  init,
  play,
  present,
  summaryOf,
} from "./play";

describe("Battle", () => {
  test("the armies deploy 24″ apart, and the enemy advances by the stated move, clear of scenery", () => {
    const size = fc.record({
      width: fc.integer({ min: 30, max: 100 }),
      depth: fc.integer({ min: 40, max: 64 }),
    });
    fc.assert(
      fc.property(
        fc.nat(),
        size,
        fc.constantFrom(...THEMES),
        fc.constantFrom(28, 15, 10),
        (seed, size, theme, scale) => {
          let state = begin("battle", { size, theme, scale }, `seed ${seed}`);
          const army = (side) =>
            battlefieldOf(state.shot.table).models.filter((model) => model.side === side);
          const front = (side, ahead) =>
            Math.max(
              ...army(side).map(
                ({ y, footprint }) => y * ahead + breadthAlong(footprint, { x: 0, y: 1 }) / 2,
              ),
            );
          const gap = () => -front("red", -1) - front("blue", 1);
          expect(gap()).toBeCloseTo(24, 9);
          const fireTurn = () => {
            const guns = [0, 1, 2].map(() => {
              const { unit } = state.shot.firer;
              state = play(state, fire(120), "goOn", "nextShot");
              return unit;
            });
            expect(guns).toEqual([0, 1, 2]);
          };
          expect(present(state).stage.lines.map(({ from }) => from.y)).toEqual(
            [front("blue", 1), -front("red", -1)].map((y) => expect.closeTo(y, 9)),
          );
          for (let turn = 1; turn < 4; turn += 1) {
            const [before, stood] = [gap(), army("red").map(({ x, y }) => [x, y])];
            fireTurn();
            expect(present(state).panel.briefing).toContain(` ${Math.round(before - gap())}″.`);
            expect(present(state).stage.ghosts.map(({ x, y }) => [x, y])).toEqual(stood);
            const { table } = state.shot;
            const misplaced = [...army("blue"), ...army("red")].filter((model) => {
              return !isOnTable(table.size, model) || table.terrain.some((piece) => standsIn(piece, model));
            });
            expect(misplaced).toEqual([]);
          }
          fireTurn();
          expect(state.saved.step).toBe("ended");
        },
      ),
      { numRuns: 60 },
    );
  });

  test("the score card keeps the guesses, and the player is told why there is no Measure", () => {
    const fired = (reveal) => present(play(begin("battle", { reveal }), fire(31.5), "goOn")).panel;
    expect(fired("ask").boxes[0]).toEqual({ number: 1, when: "now", guess: "31.5" });
    expect(fired("ask").briefing).toContain("Measure waits for the last shot");
    expect(fired("never").briefing).toBeNull();
  });

  test("only the enemy can be declared, and good shooting thins them out", () => {
    const state = begin("battle");
    expect(
      play(state, { type: "chooseTarget", unit: 1 }, { type: "point", model: { unit: 1, model: 0 } }),
    ).toBe(state);
    const over = finished(state, (now) => fire(distanceIn(now)));
    expect(Number(summaryOf(over).figures.at(-1).value)).toBeGreaterThan(0);
    expect(over.saved.shots.some(({ rated }) => rated)).toBe(false);
  });
});

test("Ranging in marks the last fall, harms nobody, and ends on a guess within 1″", () => {
  const start = begin("ranging-in");
  const distance = distanceIn(start);
  const landed = play(start, fire(distance - 1.1), "goOn");
  const second = play(landed, "nextShot");
  expect(present(second).stage.smoke.map(({ at }) => at)).toEqual([present(landed).stage.templates[0].at]);
  expect([second.shot.fates, distanceIn(second)]).toEqual([{}, distance]);
  const over = play(second, fire(distance + 0.9), "goOn", "nextShot");
  expect(summaryOf(over).grade.result).toBe("Ranged in 2 shots");
});

test("In or out? agrees with the tape, and exactly one call is right", () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 60; seed += 1) {
    const state = begin("in-or-out", { theme: THEMES[seed % 2] }, `seed ${seed}`);
    const [fired, held] = ["in", "out"].map((which) => play(state, call(which)));
    const reaches = fired.shot.phase.fired.outcome !== "out-of-reach";
    outcomes.add(reaches);
    expect([fired, held].map((after) => present(after).panel.verdict.startsWith("Right"))).toEqual([
      reaches,
      !reaches,
    ]);
    const { from, to } = present(play(fired, "goOn", "measure")).stage.tapes.find(({ id }) => id === "truth");
    expect(distanceBetween(from, to) <= fired.saved.shots[0].guess).toBe(reaches);
    expect([held.shot.fates, present(held).panel.tray]).toEqual([{}, {}]);
  }
  expect(outcomes.size).toBe(2);
});

describe("Daily", () => {
  const ID = "daily-2027-03-01";
  const distances = (state) => finished(state).saved.shots.map(({ distance }) => distance);

  test("it is the same whatever the settings, and different on another date", () => {
    const settings = {
      size: { width: 30, depth: 30 },
      band: "close",
      theme: "fantasy",
      grid: true,
      ownWeapons: true,
    };
    const odd = begin("daily", settings, ID, {
      weapons: [{ ...findWeapon("Mortar", OUR_WEAPONS), name: "Mine" }],
    });
    expect(present(odd).stage).toEqual(present(begin("daily", {}, ID)).stage);
    expect(finished(odd).saved).toEqual(finished(begin("daily", {}, ID)).saved);
    expect(distances(odd)).not.toEqual(distances(begin("daily", {}, "daily-2027-03-02")));
  });

  test("its result holds no length, and does not tell short from long", () => {
    const boast = (share) =>
      summaryOf(finished(begin("daily", {}, ID), (now) => fire(distanceIn(now) * share))).boast;
    expect(boast(0.9)).toBe(`Fall of Shot Daily 2027-03-01: 600/1000\n${"◕".repeat(10)} Gunner`);
    expect(boast(1.1)).toBe(boast(0.9));
  });

  test("the first attempt counts, even from another device, and a replay is unrated", () => {
    const first = finished(begin("daily", {}, ID));
    const again = play(begin("daily", {}, ID), { type: "recorded", round: first.saved });
    expect(summaryOf(again)).toEqual(summaryOf(first));
    const replay = finished(init({ ...begin("daily", {}, ID), isReplay: true }));
    expect([replay.saved.shots.some(({ rated }) => rated), summaryOf(replay).boast]).toEqual([false, null]);
  });
});

test("Weak spot deals more of the finding, unrated", () => {
  const shots = Array.from({ length: 20 }, (_, seed) => {
    const { saved, settings } = begin("weak-spot", {}, `seed ${seed}`);
    return finished(init({ saved: { ...saved, weakSpot: "hidden" }, settings })).saved.shots;
  }).flat();
  expect(shots.filter(({ hidden }) => hidden).length / shots.length).toBeGreaterThan(0.53);
  expect(shots.some(({ rated }) => rated)).toBe(false);
});

test.each([
  [{}, true],
  [{ system: "fantasy", variant: "6th edition" }, true],
  [{ system: "fantasy", variant: "7th edition" }, false],
  [{ system: "fantasy", variant: "6th edition", weapon: "Cannon" }, false],
])("Weak spot promises hidden targets only where it deals them: %o", (chosen, deals) => {
  const { saved, settings } = begin("weak-spot", chosen);
  const start = init({ saved: { ...saved, weakSpot: "hidden" }, settings });
  expect(finished(start).saved.shots.some(({ hidden }) => hidden)).toBe(deals);
  expect(start.rules.briefing(start, INCHES)).toMatch(deals ? /^Expect more/ : /must see its target/);
});

test("a call's figures never contradict its verdict", () => {
  const reach = fc.oneof(fc.constantFrom(24, 30 / 2.54, 11.86), fc.double({ min: 6, max: 60, noNaN: true }));
  const over = fc.oneof(
    fc.double({ min: -0.1, max: 0.1, noNaN: true }),
    fc.integer({ min: -600, max: 600 }).map((n) => n / 1e4),
  );
  fc.assert(
    fc.property(reach, over, fc.constantFrom(INCHES, CENTIMETRES), (guess, gap, lengths) => {
      fc.pre(gap === 0 || Math.abs(gap) > 1e-5);
      const shot = { guess, distance: guess + gap };
      const { reach, distance } = callFigures(shot, lengths);
      expect(Number.parseFloat(distance) <= Number.parseFloat(reach)).toBe(isInReach(shot));
    }),
    { numRuns: 2000 },
  );
});

test("Retry my misses deals a shot like each miss, never the same length, unrated", () => {
  const likes = [
    { distance: 60, angle: 5, hidden: true },
    { distance: 10, angle: 80, hidden: false },
  ];
  const { shots } = finished(
    begin("retry", { weapon: "Light mortar" }, "id", {}, undefined, { likes }),
  ).saved;
  expect(shots.map(({ hidden, rated }) => [hidden, rated])).toEqual([
    [true, false],
    [false, false],
  ]);
  for (const [index, { distance, angle }] of shots.entries()) {
    expect(Math.abs(Math.log(distance / likes[index].distance))).toBeLessThan(0.31);
    expect(distance).not.toBeCloseTo(likes[index].distance, 3);
    expect(Math.abs(angle - likes[index].angle)).toBeLessThanOrEqual(10.001);
  }
});

test("a challenge is five unrated shots, the same whatever the settings", () => {
  const shotsOf = (settings, id) => finished(begin("challenge", settings, id)).saved.shots;
  const shots = shotsOf({}, "challenge-a");
  expect(shots.map(({ rated, band }) => rated || band)).toEqual(Array(5).fill(undefined));
  expect(shotsOf({ scale: 15, band: "close", grid: true }, "challenge-a")).toEqual(shots);
  expect(shotsOf({}, "challenge-b")).not.toEqual(shots);
});

describe("Practise this table", () => {
  const rulesFor = (table) =>
    drillFile("table")(
      { subject: "saved/a" },
      { savedTable: async () => read(table), gunnery: async (id) => games[id].gunnery },
    );

  test("it deals different shots between the table's units, and measures only the last", async () => {
    let state = begin(
      "table",
      { reveal: "always", scale: 10 },
      "id",
      {},
      (await rulesFor(OPENING_TABLE)).value,
    );
    while (state.saved.step !== "ended") {
      expect(state.shot.table.units.map(({ models }) => models)).toEqual(
        OPENING_TABLE.units.map(({ models }) => models),
      );
      const ours = findWeapon(present(state).panel.weapon, OUR_WEAPONS);
      if (ours) expect(distanceIn(state) >= ours.minRange && distanceIn(state) <= ours.maxRange).toBe(true);
      state = play(state, fire(distanceIn(state)));
      expect(state.saved.step).toBe(state.saved.number === 10 ? "measured" : "resolved");
      state = play(state, "nextShot");
    }
    expect(new Set(state.saved.shots.map(({ distance }) => distance)).size).toBe(10);
  });

  test("a small table has as many shots as it has pairs of units, and one with none says so", async () => {
    const withUnits = (count) => rulesFor({ ...OPENING_TABLE, units: OPENING_TABLE.units.slice(0, count) });
    expect((await withUnits(3)).value.shots).toBe(3);
    expect((await withUnits(1)).problem).toMatch(/needs two units/);
  });
});
