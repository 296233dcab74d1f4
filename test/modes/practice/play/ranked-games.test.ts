import { describe, expect, test } from "vitest";
import { findWeapon } from "../../../../src/activity/order";
import { reopened, roundAt } from "../../../../src/modes/practice/play/round/reopen";
import charges from "../../../../src/systems/fantasy/play/charges";
import { battlefieldOf } from "../../../../src/table/battlefield";
import { contains } from "../../../../src/table/footprint";
import { isOnTable, miniatureOf } from "../../../../src/table/table";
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
  throughStore,
} from "./play";

const edition = (number, more = {}) => ({
  system: "fantasy",
  variant: `${number}th edition`,
  theme: "fantasy",
  ...more,
});
const seeds = (count) => Array.from({ length: count }, (_, seed) => `seed ${seed}`);
const shareOf = (items, holds) => items.filter(holds).length / items.length;

function misplacedOn(table) {
  const { models } = battlefieldOf(table);
  return models.filter(
    (model) =>
      !isOnTable(table.size, model) ||
      table.terrain.some((piece) => standsIn(piece, model)) ||
      models.some((other) => other !== model && contains(other.footprint, model)),
  );
}

test.each([6, 7])("%ith edition deals rated shots between two battle lines, and refuses none", (number) => {
  const states = seeds(60).map((id) => begin("round", edition(number), id));
  for (const state of states) {
    const { table, gunnery } = state.shot;
    expect(table.fantasy).toEqual({ edition: number });
    expect(findWeapon(present(state).panel.weapon, gunnery.weapons(table))).toBeUndefined();
    expect(play(state, fire(24), "goOn").saved).toMatchObject({ step: "resolved", shots: [{ rated: true }] });
    expect(misplacedOn(table)).toEqual([]);
  }
  // Only the 6th edition has a war machine that needs no sight.
  expect(shareOf(states, (state) => play(state, fire(24)).saved.shots[0].hidden) > 0.18).toBe(number === 6);
  const isDeployed = ({ shot: { table } }) =>
    table.units.length >= 6 &&
    table.units[0].models[0].y <= 12 &&
    table.units
      .slice(1)
      .every(({ side, models: [{ rotation }] }) => Math.abs(rotation - (side === "red" ? 180 : 0)) <= 10);
  expect(shareOf(states, isDeployed)).toBeGreaterThan(0.9);
});

describe("a cannon", () => {
  const start = begin("round", edition(6, { weapon: "Great cannon" }));
  const distance = distanceIn(start);

  test("its estimate is scored and recorded, and the shot is called short of it", () => {
    expect(present(start).panel.calledShort.inches).toBe(10);
    const placed = play(start, { ...fire(distance), shortBy: 4 });
    expect(placed.shot.phase.order.guess).toBeCloseTo(distance - 4, 9);
    const measured = play(placed, "goOn", "measure");
    const { panel, stage } = present(measured);
    expect(panel.measurement.score).toBe(100);
    expect(panel.story[0]).toBe(
      `You estimated ${distance.toFixed(1)}″ and called ${(distance - 4).toFixed(1)}″, 4.0″ shorter.`,
    );
    expect(stage.labels.map(({ text }) => text.split(" ")[0])).toEqual(["Called", "Estimate", "True"]);
    expect(present(init({ saved: throughStore(measured.saved), settings: start.settings })).panel).toEqual(
      panel,
    );
    expect(present(play(measured, "nextShot")).panel.calledShort.inches).toBe(4);
  });

  test("the call is never under an inch", () => {
    expect(play(start, { ...fire(7), shortBy: 10 }).shot.phase.order.guess).toBe(1);
  });
});

test("a Battle with war machines plays through its misfires, and a delayed gun misses one turn", () => {
  let delays = 0;
  for (const id of seeds(12)) {
    let state = begin("battle", edition(7), id);
    while (state.saved.step !== "ended") {
      const { firer, fates } = state.shot;
      expect(fates[`${firer.unit}:0`]?.marker).toBeUndefined();
      state = play(state, fire(distanceIn(state)), "goOn");
      expect(state.saved.step).toBe("resolved");
      if (state.shot.fates[`${firer.unit}:0`]?.marker === "delayed") delays += 1;
      state = play(state, "nextShot");
    }
    expect(init({ saved: throughStore(state.saved), settings: state.settings }).shot.fates).toEqual(
      state.shot.fates,
    );
  }
  expect(delays).toBeGreaterThan(0);
});

describe("Charge or hold?", async () => {
  const rules = (await drillFile("charge")({}, { gunnery: async (id) => games[id].gunnery })).value;
  const start = (id, settings = {}) => begin("charge", settings, id, {}, rules);

  test("it agrees with the rule, shows nothing before Measure, and then lays out figures that add up", () => {
    const results = seeds(45).map((id, index) => {
      const state = start(id, {
        scale: [28, 15, 10][index % 3],
        size: index % 2 ? { width: 44, depth: 30 } : { width: 12, depth: 12 },
      });
      const { table } = state.shot;
      const [chargers, targets] = table.units.map(({ models }) => models.map(miniatureOf));
      const charge = charges.charge(chargers, targets, charges.movementOf(chargers[0].figure));
      expect(Math.abs(charge.distance / charge.reach - 1)).toBeLessThan(0.21);
      expect(misplacedOn(table)).toEqual([]);
      const called = play(state, call("in"));
      expect(present(called).panel.verdict.startsWith("Right")).toBe(charge.reaches);
      expect(present(called).stage).toMatchObject({ tapes: [], lines: [], labels: [] });

      const { panel, stage } = present(play(called, "measure"));
      expect([stage.ghosts.length, stage.tapes[0].to]).toEqual([chargers.length, charge.move.to]);
      const [wheel, move, whole] = panel.story[0].match(/\d+\.\d+/g)?.map(Number) ?? [];
      expect(wheel > 0).toBe(charge.wheel?.inches >= 0.05);
      if (wheel)
        expect([wheel + move, whole <= charge.reach]).toEqual([expect.closeTo(whole, 9), charge.reaches]);
      return charge;
    });
    expect(Math.abs(shareOf(results, ({ reaches }) => reaches) - 0.5)).toBeLessThan(0.2);
    expect(shareOf(results, ({ wheel }) => wheel)).toBeGreaterThan(0.5);
  });

  test("a round is summed up in calls, and its charges reopen", () => {
    const over = finished(start("a round"), () => call("out"));
    expect(summaryOf(over).rows[0]).toContain("Wheel and move");
    const shown = reopened(roundAt(over.saved, over.saved.shots[3]).value, { rules, games, arms: {} }).value;
    expect(present(shown).stage.labels[0].text).toMatch(/^Move \d/);
  });
});
