import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findWeapon } from "../../src/activity/order";
import { chanceFrom, seeded } from "../../src/chance/random";
import { dealShot } from "../../src/coach/dealer/deal";
import { dealDoubtfulShot } from "../../src/coach/dealer/doubtful-shot";
import {
  BAND_NAMES,
  BANDS,
  drawShot,
  isLargeEnoughToRate,
  longestShot,
  WEAK_SPOTS,
} from "../../src/coach/dealer/draws";
import { THEMES } from "../../src/coach/dealer/forces";
import { missOf } from "../../src/coach/shot";
import gunnery from "../../src/systems/cards/gunnery";
import { OUR_WEAPONS } from "../../src/systems/cards/rules/weapons";
import { battlefieldOf, combatantAt, shareSeen } from "../../src/table/battlefield";
import { distanceToBase, firingLine, trueDistance } from "../../src/table/firing-line";
import { contains } from "../../src/table/footprint";
import { CENTIMETRES, INCHES } from "../../src/table/lengths";
import { directionOf, distanceBetween } from "../../src/table/plane";
import { SCALES } from "../../src/table/scale";
import { isOnTable, miniatureAt } from "../../src/table/table";
import { standsIn } from "../../src/table/terrain";
import { fittedToTable, project } from "../../src/table/viewpoint";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const shareOf = (items, holds) => items.filter(holds).length / items.length;
const endsOf = ({ table, firer, target }) => [miniatureAt(table, firer), miniatureAt(table, target)];

/** The view's width over its height, at 1280 × 720 and at 390 × 844. */
const SHAPES = { desktop: 928 / 675, phone: 390 / 466 };
const opened = ({ viewpoint, table }, shape) => fittedToTable(viewpoint, table.size, shape);
const onScreen = (shot, shape) =>
  endsOf(shot).map(({ x, y }) => project(opened(shot, shape), { x, y, z: 0 }));

/** From the height that was dealt, since a view that had drawn back would be too high to rate. */
function showsWholeTable(shot, shape) {
  const [view, { width, depth }] = [opened(shot, shape), shot.table.size];
  const corners = [0, width].flatMap((x) => [0, depth].map((y) => project(view, { x, y, z: 0 })));
  const isSeen = ({ x, y, depth }) => depth > 0 && Math.abs(x) <= 1 && Math.abs(y) <= 1 / shape;
  return corners.every(isSeen) && view.eye.z === shot.viewpoint.eye.z && view.fieldOfView <= 90;
}

function correlation(xs, ys) {
  const [mx, my] = [mean(xs), mean(ys)];
  const spread = (values, middle) => Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
  return mean(xs.map((x, at) => (x - mx) * (ys[at] - my))) / (spread(xs, mx) * spread(ys, my));
}

/** Sorts the shots by a clue into 50 equal groups, and answers each with its group's mean ln(distance). */
function botError(shots, clueOf) {
  const sorted = shots.map((shot) => [clueOf(shot), Math.log(shot.distance)]).sort((a, b) => a[0] - b[0]);
  const size = sorted.length / 50;
  const squares = Array.from({ length: 50 }, (_, group) => {
    const logs = sorted.slice(group * size, (group + 1) * size).map(([, log]) => log);
    const answer = mean(logs);
    return mean(logs.map((log) => (log - answer) ** 2));
  });
  return Math.sqrt(mean(squares));
}

describe("10,000 shots on the 72″ × 48″ table", () => {
  const chance = chanceFrom(seeded("ten thousand shots"));
  const shots = Array.from({ length: 10_000 }, (_, at) =>
    dealShot(chance, { gunnery, theme: THEMES[at % 2] }),
  );
  const logs = shots.map(({ distance }) => Math.log(distance));

  test("the best constant guess is within 10% on at most a tenth of them", () => {
    const guesses = Array.from({ length: 720 }, (_, step) => (step + 1) / 10);
    const best = Math.max(
      ...guesses.map((guess) => shareOf(shots, ({ distance }) => missOf({ guess, distance }) <= 10)),
    );
    expect(best).toBeLessThanOrEqual(0.1);
    expect(best).toBeGreaterThan(0.07);
  });

  test.each(Object.entries(SHAPES))(
    "a bot that counts pixels on a %s has an error of at least 0.15",
    (_, shape) => {
      expect(botError(shots, (shot) => distanceBetween(...onScreen(shot, shape)))).toBeGreaterThanOrEqual(
        0.15,
      );
    },
  );

  test("a generic gun never has the name of a weapon that could not reach", () => {
    const unreachable = shots.filter(({ weapon, distance }) => {
      const ours = findWeapon(weapon.name, OUR_WEAPONS);
      return ours && (distance < ours.minRange || distance > ours.maxRange);
    });
    expect(unreachable).toEqual([]);
  });

  test("a bot that reads the camera's distance does no better", () => {
    const standOff = ({ viewpoint }) => distanceBetween(viewpoint.eye, viewpoint.lookAt);
    expect(botError(shots, standOff)).toBeGreaterThanOrEqual(0.15);
  });

  test("the bot would catch a dealer that gave the distance away", () => {
    expect(botError(shots, (shot) => distanceBetween(...endsOf(shot)))).toBeLessThan(0.15);
  });

  test("distances are log-uniform from 6″ to 72″, and angles uniform", () => {
    for (const share of [0, 0.1, 0.25, 0.5, 0.75, 0.9, 1]) {
      const shorter = shareOf(shots, ({ distance }) => distance < 6 * 12 ** share);
      expect(Math.abs(shorter - share)).toBeLessThan(0.02);
      expect(Math.abs(shareOf(shots, ({ angle }) => angle < 90 * share) - share)).toBeLessThan(0.02);
    }
    expect(Math.abs(shareOf(shots, ({ hidden }) => hidden) - 0.3)).toBeLessThan(0.02);
  });

  test.each([
    ["the angle", ({ angle }) => angle],
    ["a hidden target", ({ hidden }) => Number(hidden)],
    ["the weapon", ({ weapon }) => weapon.blast + weapon.power],
    ["the height of the eye", ({ viewpoint }) => viewpoint.eye.z],
  ])("%s says nothing about the distance", (_, clueOf) => {
    expect(Math.abs(correlation(shots.map(clueOf), logs))).toBeLessThan(0.06);
  });
});

test.each([...INCHES.tables, ...CENTIMETRES.tables])(
  "every shot on $width × $depth opens with four corners in view",
  (size) => {
    const chance = chanceFrom(seeded("corners"));
    const shots = Array.from({ length: 300 }, () => dealShot(chance, { gunnery, size }));
    for (const shape of Object.values(SHAPES))
      expect(shareOf(shots, (shot) => showsWholeTable(shot, shape))).toBe(1);
  },
);

const sides = fc.oneof(fc.constantFrom(12, 30, 44, 48, 72), fc.integer({ min: 12, max: 240 }));
const options = fc.record({
  size: fc.record({ width: sides, depth: sides }),
  band: fc.constantFrom(...BAND_NAMES.map((name) => BANDS[name])),
  theme: fc.constantFrom(...THEMES),
  scale: fc.constantFrom(...SCALES),
  weapons: fc.subarray(OUR_WEAPONS, { maxLength: 1 }),
  weakSpot: fc.constantFrom(...WEAK_SPOTS),
});
const forEachDeal = (deal, check) =>
  fc.assert(
    fc.property(fc.integer(), options, (seed, chosen) => {
      check(deal(chanceFrom(seeded(seed)), { gunnery, ...chosen }), chosen);
    }),
    { numRuns: 400 },
  );

function seenShare({ table, firer, target }) {
  const field = battlefieldOf(table);
  return shareSeen(field, combatantAt(field, firer), combatantAt(field, target));
}

describe("any table, band and theme", () => {
  test("the layout has the distance, the angle and the sight that were drawn", () => {
    forEachDeal(dealShot, (shot, { size }) => {
      const [firer, target] = endsOf(shot);
      expect(trueDistance(firingLine(firer, target), target)).toBeCloseTo(shot.distance, 9);
      expect(shot.distance).toBeGreaterThanOrEqual(6);
      expect(shot.distance).toBeLessThanOrEqual(0.9 * Math.hypot(size.width, size.depth));
      const [line, view] = [
        directionOf(firer, target),
        directionOf(shot.viewpoint.eye, shot.viewpoint.lookAt),
      ];
      expect(line.x * view.x + line.y * view.y).toBeCloseTo(Math.cos((shot.angle * Math.PI) / 180), 9);
      expect(seenShare(shot)).toBe(shot.hidden ? 0 : 1);
    });
  });

  test("the player stands off the table, and sees all of it in a window twice as wide as it is tall", () => {
    forEachDeal(dealShot, (shot, { size }) => {
      expect(isOnTable(size, shot.viewpoint.eye)).toBe(false);
      expect(shot.viewpoint.eye.z).toBeGreaterThanOrEqual(22);
      expect(shot.viewpoint.eye.z).toBeLessThanOrEqual(34);
      expect(showsWholeTable(shot, 2)).toBe(true);
    });
  });

  test("every model is on the table, on its own spot and outside the scenery", () => {
    forEachDeal(dealShot, ({ table }) => {
      const { models } = battlefieldOf(table);
      const misplaced = models.filter(
        (model) =>
          !isOnTable(table.size, model) ||
          table.terrain.some((piece) => standsIn(piece, model)) ||
          models.some((other) => other !== model && contains(other.footprint, model)),
      );
      expect(misplaced).toEqual([]);
    });
  });

  test("a doubtful shot is in the open, and within a fifth of the weapon's reach", () => {
    forEachDeal(dealDoubtfulShot, (shot) => {
      const [firer, target] = endsOf(shot);
      expect(distanceToBase(firingLine(firer, target), target)).toBeCloseTo(shot.distance, 9);
      expect(Math.abs(shot.distance / shot.weapon.maxRange - 1)).toBeLessThanOrEqual(0.2);
      expect(seenShare(shot)).toBe(1);
    });
  });
});

test("the three usual tables are rated, and a small one is not", () => {
  const sizes = [
    [72, 48],
    [48, 48],
    [44, 30],
    [36, 24],
  ].map(([width, depth]) => ({ width, depth }));
  expect(sizes.map(isLargeEnoughToRate)).toEqual([true, true, true, false]);
  expect(longestShot(sizes[0])).toBe(72);
});

test.each([
  ["range", ({ distance }) => distance >= 36, Math.log(2) / Math.log(12)],
  ["depth", ({ angle }) => angle <= 20, 20 / 90],
  ["hidden", ({ hidden }) => hidden, 0.3],
])("a %s drill replaces that value in half of its shots", (weakSpot, isDrilled, usualShare) => {
  const chance = chanceFrom(seeded(weakSpot));
  const draws = Array.from({ length: 10_000 }, () => drawShot(chance, BANDS.full, weakSpot));
  expect(Math.abs(shareOf(draws, isDrilled) - (0.5 + usualShare / 2))).toBeLessThan(0.02);
});

test("a named weapon is dealt only within its range, and takes any guess", () => {
  const chance = chanceFrom(seeded(1));
  const rifle = findWeapon("Rifle", OUR_WEAPONS);
  for (const named of OUR_WEAPONS.filter(({ fire }) => fire !== "D"))
    for (const band of Object.values(BANDS))
      for (let shot = 0; shot < 10; shot += 1) {
        const { weapon, distance } = dealShot(chance, {
          gunnery,
          band,
          weakSpot: "range",
          weapons: [rifle, named],
        });
        expect(weapon).toEqual({ ...named, minRange: 1, maxRange: 120 });
        expect(distance >= named.minRange && distance <= named.maxRange).toBe(true);
      }
  expect(dealShot(chance, { gunnery, weapons: [rifle] }).named).toBeUndefined();
});
