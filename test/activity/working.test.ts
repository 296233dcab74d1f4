import { describe, expect, test } from "vitest";
import { init, present, step } from "../../src/activity/shot";
import { workingOfShot } from "../../src/activity/working/of-shot";
import { withWorking } from "../../src/activity/working/staging";
import { workingBetween, workingOf } from "../../src/activity/working/working";
import { chanceFrom, seeded } from "../../src/chance/random";
import { dealShot } from "../../src/coach/dealer/deal";
import gunnery from "../../src/systems/cards/gunnery";
import fantasy from "../../src/systems/fantasy/gunnery";
import forecaster from "../../src/systems/fantasy/play/forecaster";
import { unit } from "../../src/systems/opening-table";
import { baseFootprint } from "../../src/table/base";
import { coverageOf } from "../../src/table/coverage";
import { distanceToBase, firingLine, pointAt } from "../../src/table/firing-line";
import { CENTIMETRES, INCHES } from "../../src/table/lengths";
import { distanceBetween } from "../../src/table/plane";
import { miniatureOf } from "../../src/table/table";
import { machine, red, tableOf } from "../systems/fantasy/battle";

const SIZE = { width: 72, depth: 48 };
const between = (to, lengths = INCHES, viewpoint?, ends?) =>
  workingBetween({ x: 10, y: 5 }, { x: 10 + to[0], y: 5 + to[1] }, SIZE, lengths, viewpoint, ends);

const shotAt = (x, y, settings = {}) =>
  init({
    gunnery,
    random: seeded(1),
    settings,
    table: {
      name: "Duel",
      size: SIZE,
      terrain: [],
      units: [
        unit("Firer", "blue", "Mortar", "mortar", [[10, 5, 0]]),
        unit("Enemy", "red", "Rifle", "rifleman", [[x, y, 0]]),
      ],
    },
  });
const played = (shot, guess, ...types) =>
  [{ type: "fire", guess }, ...types.map((type) => ({ type }))].reduce(step, shot);

describe("worked cases", () => {
  test("the sum takes off the firer's own base", () => {
    const working = workingOfShot(played(shotAt(28, 29), 24, "goOn", "measure"), INCHES);
    expect(working.words.sentence).toBe(
      "18.0″ across and 24.0″ deep make 30.0″. Less 1.2″ of your own base: 28.8″.",
    );
    expect(working.advice.sentence).toBe(
      "The shorter side is about three quarters of the longer, so add a quarter: 24 + 6 = 30″.",
    );
    expect(working.verdict[0]).toMatch(/template would have missed the target/);
  });

  test("a tape from the centre of the base takes nothing off", () => {
    const shot = played(shotAt(28, 29, { tapeFrom: "centre" }), 30, "goOn", "measure");
    expect(workingOfShot(shot, INCHES).words.sentence).toBe("18.0″ across and 24.0″ deep make 30.0″.");
    expect(workingOfShot(shot, INCHES).verdict[0]).toMatch(/covered/);
  });

  test("a player at the table's end sees its long side as depth", () => {
    const atTheEnd = { eye: { x: -30, y: 24, z: 30 }, lookAt: { x: 36, y: 24, z: 0 } };
    expect(between([36, 2]).advice).toEqual({
      method: "halves",
      sentence: "It runs mostly across, about half (36″) of the table's 72″.",
    });
    expect(between([36, 2], INCHES, atTheEnd).words.deep).toBe("36.0″ deep");
    expect(between([36, 2], INCHES, atTheEnd).advice.method).toBe("depth");
  });

  test("a short shot is counted in bases, where there is a base to count with", () => {
    expect(between([6, 5], INCHES, undefined, { ruler: 1 }).advice.sentence).toMatch(/about 8 of them/);
    expect(between([6, 5]).advice.method).toBe("diagonal");
  });

  test("between two rows of the diagonal's rule, it says which way the figure errs", () => {
    expect(between([26, 40]).advice.sentence).toMatch(/nearly three quarters.*40 \+ 10 = 50″, less a little/);
    expect(between([24, 40]).advice.sentence).toMatch(/just over half.*40 \+ 5 = 45″, and a little more/);
  });

  test("two points in one place make nothing", () => {
    expect(JSON.stringify(between([0, 0]))).not.toMatch(/NaN|null/);
  });
});

describe("a cannon's working", () => {
  const said = (call, estimate?) => {
    const table = tableOf([machine("Cannon"), red("Orc", "orc", [30, 36])]);
    let shot = step(init({ gunnery: fantasy, table, random: seeded(1) }), { type: "fire", guess: call });
    shot = [{ type: "goOn" }, { type: "measure" }].reduce(step, shot);
    const working = workingOfShot(shot, INCHES, { forecaster, estimate });
    return { distance: working.sum.distance, verdict: working.verdict.join(" ") };
  };
  const { distance } = said(20);

  test("gives the chance of a perfect estimate beside the player's", () => {
    expect(said(distance - 10).verdict).toMatch(
      /could have gone through.* called 10″ short, hits 56% of the time. Yours: 56%/,
    );
    expect(said(distance - 6, distance + 2).verdict).toMatch(/called 8″ short/);
  });

  test("says which way a hopeless call was out", () => {
    expect(said(distance + 1).verdict).toMatch(/flown over.*Yours: 0%/);
    expect(said(distance - 23).verdict).toMatch(/could not have carried.*Yours: 0%/);
  });
});

describe("when it is shown", () => {
  test("only between Measure and Next shot, and never where the distance is sealed", () => {
    const has = (shot) => workingOfShot(shot, INCHES) !== null;
    const steps = ["goOn", "measure", "nextShot"];
    expect([0, 1, 2, 3].map((count) => has(played(shotAt(28, 29), 24, ...steps.slice(0, count))))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(has(played(shotAt(28, 29, { reveal: "never" }), 24, "goOn", "measure"))).toBe(false);
  });

  test("Measure leaves the camera alone, marks only the true tape, and offers the close look", () => {
    const before = present(played(shotAt(28, 29), 24, "goOn"), INCHES).stage;
    const shot = played(shotAt(28, 29), 24, "goOn", "measure");
    const stage = withWorking(
      present(shot, CENTIMETRES).stage,
      workingOfShot(shot, CENTIMETRES),
      CENTIMETRES,
    );
    expect(stage.view).toBe(before.view);
    expect(stage.presets.filter(({ name }) => name === "Close look")).toHaveLength(1);
    expect(stage.tapes.map(({ marksEvery }) => marksEvery)).toEqual([undefined, 10 / 2.54]);
    const lengthOf = (id) =>
      stage.lines.filter((line) => line.id === id).map(({ from, to }) => distanceBetween(from, to));
    expect([lengthOf("across"), lengthOf("deep")]).toEqual([[18], [24]]);
    expect(stage.labels.map(({ text }) => text)).toContain("45.7\u00a0cm across");
  });
});

test("on 10,000 dealt shots the legs make the distance, the figures add up, and the verdict is the rule's", () => {
  const chance = chanceFrom(seeded("the working"));
  const words = { whole: "covered", partial: "clipped", clear: "missed" };
  const wrong = [];
  const seen = new Set();
  for (let count = 0; count < 10_000; count += 1) {
    const { table, distance, viewpoint, weapon } = dealShot(chance, { gunnery });
    const [firer, target] = table.units.slice(0, 2).map(({ models }) => miniatureOf(models[0]));
    const line = firingLine(firer, target);
    const guess = distance + chance.uniform(-4, 4);
    const under = coverageOf({ ...pointAt(line, guess), diameter: weapon.blast }, baseFootprint(target));
    for (const lengths of [INCHES, CENTIMETRES]) {
      for (const toBase of [false, true]) {
        const decimals = count % 5 ? 1 : 2;
        const shot = {
          size: table.size,
          line,
          firer,
          target,
          toBase,
          guess,
          template: weapon.blast,
          viewpoint,
          decimals,
        };
        const working = workingOf(shot, lengths);
        const { sum, plan } = working;
        const truth = toBase ? distanceToBase(line, target) : distance;
        const [across, deep, diagonal, ...rest] = working.words.sentence
          .match(/\d+\.\d+/g)
          .map((figure) => Number(figure.replace(".", "")));
        const total = rest.pop();
        const checks = {
          legs: Math.abs(Math.hypot(sum.across, sum.deep) - sum.ownBase - sum.targetBase - truth) < 1e-9,
          tape: Math.abs(distanceBetween(plan.tape.from, plan.tape.to) - truth) < 1e-9,
          square: Math.round(Math.hypot(across, deep)) === diagonal,
          less: rest.reduce((left, base) => left - base, diagonal) === total,
          ends: working.words.sentence.endsWith(`: ${lengths.distance(truth, decimals)}.`),
          near: Math.abs(across - sum.across * lengths.perInch * 10 ** decimals) <= 1,
          verdict: working.verdict[0].includes(words[under]),
        };
        if (Object.values(checks).includes(false)) wrong.push({ checks, said: working.words.sentence });
        seen.add(under).add(working.advice.method);
      }
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  expect([...seen].sort()).toEqual(["bases", "clear", "depth", "diagonal", "halves", "partial", "whole"]);
}, 300_000);
