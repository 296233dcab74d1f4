import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findWeapon } from "../../../../src/activity/order";
import { FIRST_SETTINGS, inUnit } from "../../../../src/modes/practice/formats/settings";
import { presentProgress } from "../../../../src/modes/practice/play/progress/progress";
import { present as presentIn } from "../../../../src/modes/practice/play/round";
import { rulerOf } from "../../../../src/modes/practice/play/round/bases";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { newUnit } from "../../../../src/table/new-unit";
import { distanceBetween } from "../../../../src/table/plane";
import { overheadView } from "../../../../src/table/viewpoint";
import {
  begin,
  call,
  distanceIn,
  finished,
  fire,
  init,
  play,
  present,
  settle,
  summaryOf,
  throughStore,
} from "./play";

const panelOf = (state) => present(state).panel;
const lastShot = (state) => state.saved.shots.at(-1);

test("ten right guesses score 1,000, whatever the cards", () => {
  const state = finished(begin(), (now) => fire(distanceIn(now)));
  expect(state.saved.shots.map(({ number, rated }) => [number, rated])).toEqual(
    Array.from({ length: 10 }, (_, index) => [index + 1, true]),
  );
  expect(summaryOf(state).figures.map(({ value }) => value)).toEqual(["1000", "0.0″ (0%)", "100%"]);
});

test.each([0.9, 121])("a guess of “%s” is refused and costs nothing", (guess) => {
  const state = play(begin(), fire(guess));
  expect(panelOf(state)).toMatchObject({ step: "guessing", refusal: expect.stringMatching(/\w/) });
  expect(state.saved.shots).toEqual([]);
});

test("every weapon takes a guess of 1″ and of 120″", () => {
  for (let seed = 0; seed < 20; seed += 1) {
    const state = begin("round", { theme: seed % 2 ? "fantasy" : "twentieth-century" }, `seed ${seed}`);
    expect([1, 120].map((guess) => lastShot(play(state, fire(guess))).guess)).toEqual([1, 120]);
  }
});

test("a rated shot cannot be skipped, fired twice or dealt away by the settings", () => {
  const state = begin();
  expect(play(state, "nextShot", "giveUp", "measure", "goOn")).toBe(state);
  expect(play(state, fire(20), fire(30), "nextShot").saved.shots).toMatchObject([{ guess: 20 }]);
  expect(distanceIn(play(state, settle({ theme: "fantasy" })))).toBeCloseTo(distanceIn(state), 9);
  expect(play(state, settle({ band: "long" }), settle({ band: "full" })).shot.table).toEqual(
    state.shot.table,
  );
});

describe("the secret", () => {
  test("with the target moved, the panel is the same up to the card", () => {
    const state = begin();
    const { table } = state.shot;
    const units = table.units.map((unit, index) =>
      index === 1 ? { ...unit, models: unit.models.map((model) => ({ ...model, x: model.x + 2.5 })) } : unit,
    );
    const moved = { ...state, shot: { ...state.shot, table: { ...table, units } } };
    expect(distanceIn(moved)).not.toBeCloseTo(distanceIn(state), 1);
    expect(panelOf(moved)).toEqual(panelOf(state));
    expect(panelOf(play(moved, fire(24)))).toEqual(panelOf(play(state, fire(24))));
  });

  const shows = (state) => {
    const { panel, stage } = present(state);
    return JSON.stringify([panel, stage.labels]).includes(`${lastShot(state).distance.toFixed(1)}″`);
  };

  test.each([
    ["ask", false, true, 11],
    ["always", true, true, 11],
    ["end", false, false, 11],
    ["never", false, false, 0],
  ])("reveal “%s”: at Fire %s, on Measure %s, with %i summary rows", (reveal, atOnce, onMeasure, rows) => {
    const placed = play(begin("round", { reveal }), fire(99), "measure");
    const resolved = play(placed, "goOn");
    const measured = play(resolved, "measure");
    expect([placed, resolved, measured].map(shows)).toEqual([atOnce, atOnce, onMeasure]);
    expect(Boolean(lastShot(measured).withheld)).toBe(!onMeasure);
    const over = finished(play(measured, "nextShot"));
    expect(over.saved.shots.some((shot) => shot.withheld)).toBe(false);
    expect(summaryOf(over).rows).toHaveLength(rows);
  });

  test("under “never”, a drill that ends after one shot gives its miss nowhere", () => {
    const shown = (guess) => {
      const over = play(begin("battle", { reveal: "never" }), fire(guess), "giveUp");
      return [summaryOf(over), presentProgress([over.saved], "screen", INCHES)];
    };
    expect(shown(7)).toEqual(shown(30));
    expect(shown(7)[1].size).toBe("1 shot");
  });

  test("under “never”, no total of Ranging in gives its one distance away", () => {
    const shown = (guess) => {
      const over = finished(begin("ranging-in", { reveal: "never" }), () => fire(guess));
      return [summaryOf(over), presentProgress([over.saved], "screen", INCHES)];
    };
    expect(shown(100)).toEqual(shown(110));
    const unsealed = play(
      begin("ranging-in", { reveal: "never" }),
      fire(99),
      "goOn",
      "nextShot",
      settle({ reveal: "ask" }),
    );
    expect(shows(play(unsealed, fire(distanceIn(unsealed) + 0.5), "goOn", "measure"))).toBe(false);
  });

  test("a Daily with a sealed shot cannot be replayed", () => {
    const sealedOnce = play(begin("daily", { reveal: "never" }), fire(20), settle({ reveal: "ask" }));
    expect([sealedOnce, begin("daily")].map((state) => summaryOf(finished(state)).mayReplay)).toEqual([
      false,
      true,
    ]);
  });

  test("a shot fired under “never” stays sealed when the setting is changed", () => {
    const state = play(
      begin("round", { reveal: "never" }),
      fire(99),
      settle({ reveal: "always" }),
      "goOn",
      "measure",
    );
    expect(shows(state)).toBe(false);
    const { rows, plot } = summaryOf(finished(play(state, "nextShot")));
    expect([rows[1][0], plot.dots.length]).toEqual(["2", 9]);
  });

  test.each(["battle", "ranging-in"])(
    "%s measures nothing before its last shot, and clears the tape",
    (drill) => {
      let state = begin(drill, { reveal: "always" });
      for (let shot = 1; shot < state.rules.shots; shot += 1) {
        state = play(state, fire(110), "goOn", "measure");
        expect(shows(state)).toBe(false);
        state = play(state, "nextShot");
        expect(present(state).stage.tapes).toEqual([]);
        expect(panelOf(state).boxes.filter(({ mark }) => mark)).toEqual([]);
      }
      expect(shows(play(state, fire(110), "goOn"))).toBe(true);
    },
  );
});

describe("rating", () => {
  test.each([
    [{}, true, false],
    [{ size: { width: 44, depth: 30 }, theme: "fantasy", reveal: "never" }, true, false],
    [{ size: { width: 36, depth: 24 } }, false, false],
    [{ band: "long" }, false, false],
    [{ weapon: "Mortar" }, false, false],
    [{ scale: 15, mat: "desert" }, true, false],
    [{ mat: "tiles" }, false, true],
    [{ rule: true }, false, true],
    [{ grid: true }, false, true],
  ])("%j: rated %s, aided %s", (settings, rated, aided) => {
    const state = begin("round", settings);
    expect(lastShot(play(state, fire(24)))).toMatchObject({ rated, aided });
    expect(panelOf(state).unrated === null).toBe(rated);
  });

  test("an aid that is put away still counts, for that table only", () => {
    const overhead = { type: "look", viewpoint: overheadView({ width: 72, depth: 48 }) };
    for (const glimpse of [[settle({ grid: true }), settle({ grid: false })], [overhead]]) {
      const state = play(begin(), ...glimpse, fire(24), "goOn", "nextShot", fire(24));
      expect(state.saved.shots.map(({ rated, aided }) => [rated, aided])).toEqual([
        [false, true],
        [true, false],
      ]);
    }
  });

  test("the height and the angle are those of the camera at Fire", () => {
    const state = begin();
    const [firer, target] = state.shot.table.units.map(({ models }) => models[0]);
    const behind = (z) => ({
      eye: { x: firer.x + 9 * (firer.x - target.x), y: firer.y + 9 * (firer.y - target.y), z },
      lookAt: { x: target.x, y: target.y, z: 0 },
    });
    expect(lastShot(play(state, fire(24, behind(28))))).toMatchObject({
      rated: true,
      angle: expect.closeTo(0, 3),
    });
    expect(lastShot(play(state, fire(24, behind(8))))).toMatchObject({ rated: false, aided: false });
    expect(lastShot(play(state, fire(24, overheadView(state.shot.table.size)))).angle).toBe(90);
  });

  test("the rule is a foot long, and the grid has a line at every foot", () => {
    const [rule] = present(begin("round", { rule: true })).stage.tapes;
    expect(distanceBetween(rule.from, rule.to)).toBeCloseTo(12, 9);
    const { lines } = present(begin("round", { grid: true })).stage;
    expect(lines.map(({ from }) => from.x + from.y)).toEqual([12, 24, 36, 48, 60, 12, 24, 36]);
  });
});

test("the player's own weapon and deck are used when the setting is on", () => {
  const arms = {
    weapons: [{ ...findWeapon("Mortar", OUR_WEAPONS), name: "Stone thrower" }],
    deck: { ...OUR_DECK, cards: [{ text: "Misfire" }] },
  };
  const off = begin("round", {}, "a round", arms);
  expect(panelOf(off).weapon).not.toBe("Stone thrower");
  const panel = panelOf(play(off, settle({ ownWeapons: true }), fire(24), "goOn"));
  expect(panel).toMatchObject({ weapon: "Stone thrower", tray: { cards: [{ text: "Misfire" }] } });
});

test("a card that is drawn and the weapon that fired stay as they were when the armoury changes", () => {
  const weapons = ["A", "B", "C"].map((name) => ({ ...findWeapon("Mortar", OUR_WEAPONS), name }));
  const arms = { weapons, deck: { ...OUR_DECK, cards: [{ text: "Misfire" }] } };
  const drawn = play(begin("round", { ownWeapons: true }, "a round", arms), fire(24), "goOn");
  const changed = {
    weapons: [{ ...weapons[0], name: "D" }],
    deck: { ...OUR_DECK, cards: [{ text: "Other" }] },
  };
  const again = init({ saved: throughStore(drawn.saved), settings: drawn.settings, arms: changed });
  expect(panelOf(again)).toEqual(panelOf(drawn));
  const next = panelOf(play(again, "nextShot", fire(24), "goOn"));
  expect(next).toMatchObject({ weapon: "D", tray: { cards: [{ text: "Other" }] } });
});

test.each([
  ["Siege mortar", "siege-mortar", "12–48″"],
  ["Nebelwerfer", "nebelwerfer", "18–72″"],
  ["88 mm gun", "flak-gun", "12–120″"],
])("the %s is drawn as itself, with its range", (weapon, figure, range) => {
  expect(panelOf(begin("round", { weapon }))).toMatchObject({
    weapon,
    table: expect.stringContaining(`range ${range}`),
    firer: { figure },
  });
});

test("a shot says which band it was dealt from, unless its weapon cuts the band short", () => {
  const bandOf = (drill, settings) => lastShot(play(begin(drill, settings), fire(24))).band;
  expect(
    [{}, { band: "middle" }, { band: "middle", weapon: "Siege mortar" }, { weapon: "Siege mortar" }].map(
      (settings) => bandOf("round", settings),
    ),
  ).toEqual(["full", "middle", "middle", undefined]);
  expect(["daily", "weak-spot", "battle"].map((drill) => bandOf(drill, {}))).toEqual([
    "full",
    undefined,
    undefined,
  ]);
});

test("a base, or a regiment's frontage, is given in the player's unit", () => {
  const units = [
    newUnit("spearman", "red", { x: 20, y: 20, rotation: 33 }),
    newUnit("tank", "red", { x: 9, y: 9, rotation: 0 }),
    newUnit("rifleman", "red", { x: 40, y: 9, rotation: 0 }),
  ];
  const rulers = (lengths) =>
    units.map((_, unit) => rulerOf({ units }, { unit, model: 0 }, lengths).replace("\u00a0", " "));
  expect(rulers(INCHES)).toEqual(["five files, 4″", "2 × 4″", "1″"]);
  expect(rulers(CENTIMETRES)).toEqual(["five files, 10 cm", "5 × 10 cm", "2.5 cm"]);
});

describe("centimetres", () => {
  const metric = inUnit(FIRST_SETTINGS, CENTIMETRES);

  test("a listed table gives way to its like and comes back, and the player's own size stays", () => {
    expect(metric.size).toBe(CENTIMETRES.tables[0]);
    expect(inUnit({ ...FIRST_SETTINGS, ...metric }, INCHES).size).toEqual(FIRST_SETTINGS.size);
    const size = { width: 60, depth: 44 };
    expect(inUnit({ ...FIRST_SETTINGS, size }, CENTIMETRES).size).toBe(size);
  });

  test.each(["round", "daily", "battle", "ranging-in", "in-or-out", "weak-spot", "retry"])(
    "%s shows no inch",
    (drill) => {
      let state = begin(drill, { ...metric, rule: true, grid: true });
      const shown = [];
      while (state.saved.step !== "ended")
        for (const action of [
          fire(999),
          state.rules.calls ? call("in") : fire(2),
          "goOn",
          "measure",
          "nextShot",
        ]) {
          const { panel, stage } = presentIn(state, CENTIMETRES);
          shown.push(panel, stage.labels);
          state = play(state, action);
        }
      expect(JSON.stringify(shown)).not.toMatch(/″|\binch/);
      expect(JSON.stringify(shown)).toMatch(
        drill === "daily" ? /cm table/ : /180 × 120.cm table.*30.cm rule/,
      );
    },
  );
});

describe("resuming", () => {
  const actions = fc.array(
    fc.oneof(
      fc.double({ min: 4, max: 60, noNaN: true }).map((guess) => fire(guess)),
      fc.constantFrom("goOn", "goOn", "measure", "nextShot", "nextShot", call("in"), call("out")),
      fc.integer({ min: 0, max: 7 }).map((unit) => ({ type: "chooseTarget", unit })),
    ),
    { minLength: 10, maxLength: 60, size: "max" },
  );

  test.each(["round", "battle", "ranging-in", "in-or-out"])(
    "a saved %s shows what the player last saw",
    (drill) => {
      fc.assert(
        fc.property(fc.nat(), actions, (seed, played) => {
          // A target is saved only once it is fired at.
          const state = play(
            begin(drill, {}, `seed ${seed}`),
            ...played,
            ...(drill === "battle" ? [fire(30)] : []),
          );
          const again = init({ saved: throughStore(state.saved), settings: state.settings });
          expect(again.saved).toEqual(state.saved);
          if (state.saved.step === "ended") expect(summaryOf(again)).toEqual(summaryOf(state));
          else expect(panelOf(again)).toEqual(panelOf(state));
          expect(present(again).stage.figures.map(({ x, y, fallen }) => [x, y, fallen])).toEqual(
            present(state).stage.figures.map(({ x, y, fallen }) => [x, y, fallen]),
          );
        }),
        { numRuns: 40 },
      );
    },
  );

  test("a tab follows one that is ahead, and never goes back", () => {
    const [behind, ahead] = [begin(), play(begin(), fire(20), "goOn", "nextShot")];
    expect(play(behind, { type: "resume", saved: ahead.saved }).shot.table).toEqual(ahead.shot.table);
    expect(play(ahead, { type: "resume", saved: behind.saved })).toBe(ahead);
  });

  test("of two tabs that fire at once, the guess that reached the record stands", () => {
    const [first, second] = [20, 30].map((guess) => play(begin(), fire(guess)));
    const corrected = play(second, { type: "recorded", round: first.saved });
    expect([corrected.saved.shots, panelOf(corrected)]).toEqual([first.saved.shots, panelOf(first)]);
  });

  test("a guess is never shown against a table that it was not made on", () => {
    const { saved, settings } = play(begin(), fire(20));
    const state = init({ saved: { ...saved, shots: [{ ...saved.shots[0], distance: 99 }] }, settings });
    expect(state.saved).toMatchObject({ number: 2, step: "aiming", shots: [{ guess: 20, distance: 99 }] });
  });
});
