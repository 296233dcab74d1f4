import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distanceOf } from "../../src/activity/order";
import { init, present as presentIn, step } from "../../src/activity/shot";
import { adopt } from "../../src/activity/shot/adopt";
import { restore, save } from "../../src/activity/shot/saved-game";
import { seeded } from "../../src/chance/random";
import gunnery from "../../src/systems/cards/gunnery";
import { cardFace } from "../../src/systems/cards/play/card-wording";
import { OUR_DECK } from "../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../src/systems/cards/rules/weapons";
import { OPENING_TABLE, piece, unit } from "../../src/systems/opening-table";
import { INCHES } from "../../src/table/lengths";
import { turned } from "../../src/table/plane";

const present = (state) => presentIn(state, INCHES);
const play = (table, actions, more = {}) =>
  actions.reduce(step, init({ gunnery, table, random: seeded(1), ...more }));
const panelAfter = (...game) => present(play(...game)).panel;
const fire = (guess) => ({ type: "fire", guess });
const [DRAW, MEASURE, NEXT] = ["goOn", "measure", "nextShot"].map((type) => ({ type }));
const reopened = (state) => restore(gunnery, JSON.parse(JSON.stringify(save(state))), state.table).value;
const OWN_LUCK = { settings: { ownLuck: true } };
const enter = (face) => ({ type: "roll", faces: [face] });

/** The mortar's 60 mm base puts the start of the tape 1.181″ from its centre. */
const duel = (weapon = "Mortar", y = 30, figure = "rifleman", terrain = []) => ({
  name: "Duel",
  size: { width: 72, depth: 48 },
  terrain,
  units: [
    unit("Firer", "blue", weapon, "mortar", [[10, 5, 0]]),
    unit("Enemy", "red", "Rifle", figure, [
      [10, y, 0],
      [11.2, y, 0],
      [8.8, y, 0],
    ]),
  ],
});

const units = fc.nat(OPENING_TABLE.units.length - 1);
const shots = fc
  .record({
    firer: units,
    target: units,
    weapon: fc.constantFrom(...OUR_WEAPONS.map(({ name }) => name)),
    mode: fc.constantFrom("direct", "indirect"),
    ammunition: fc.constantFrom("blast", "ap"),
    guess: fc.integer({ min: 100, max: 450 }),
  })
  .map(({ firer, target, weapon, mode, ammunition, guess }) => [
    NEXT,
    { type: "chooseFirer", unit: firer },
    { type: "chooseTarget", unit: target },
    { type: "giveWeapon", name: weapon },
    { type: "chooseMode", mode },
    { type: "chooseAmmunition", ammunition },
    fire(guess / 10),
    DRAW,
  ]);
const games = fc.array(shots, { minLength: 1, maxLength: 8 }).map((list) => list.flat());

describe("properties", () => {
  test("moving and turning the whole table changes no result", () => {
    fc.assert(
      fc.property(
        games,
        fc.integer({ min: 1, max: 359 }),
        fc.integer({ min: 90, max: 150 }),
        (actions, degrees, shift) => {
          const moved = (placed) => {
            const { x, y } = turned(placed, degrees);
            return { ...placed, x: x + shift, y: y + 120, rotation: placed.rotation + degrees };
          };
          const other = {
            ...OPENING_TABLE,
            size: { width: 240, depth: 240 },
            terrain: OPENING_TABLE.terrain.map(moved),
            units: OPENING_TABLE.units.map((each) => ({ ...each, models: each.models.map(moved) })),
          };
          const [before, after] = [OPENING_TABLE, other].map((table) => play(table, actions));
          expect(after.fates).toEqual(before.fates);
          expect(present(after).panel).toEqual(present(before).panel);
        },
      ),
    );
  });

  test("a right guess centres the template on the target", () => {
    const table = { ...OPENING_TABLE, weapons: [{ ...OUR_WEAPONS[12], minRange: 0 }] };
    fc.assert(
      fc.property(units, units, fc.constantFrom("edge", "centre"), (firer, target, tapeFrom) => {
        fc.pre(firer !== target);
        const declare = [
          { type: "settle", settings: { tapeFrom } },
          { type: "chooseFirer", unit: firer },
          { type: "chooseTarget", unit: target },
          { type: "giveWeapon", name: "Mortar" },
        ];
        const distance = distanceOf(play(table, [...declare, fire(10)]).phase.order);
        const state = play(table, [...declare, fire(distance)]);
        const { x, y } = table.units[target].models[state.target.model];
        expect(present(state).stage.templates[0].at).toEqual({
          x: expect.closeTo(x, 8),
          y: expect.closeTo(y, 8),
        });
      }),
    );
  });

  test.each(["Mortar", "Nebelwerfer"])(
    "each pass of a %s through the deck yields each card once",
    (weapon) => {
      const sorted = (cards) => cards.map((card) => JSON.stringify(card)).sort();
      fc.assert(
        fc.property(fc.nat(), (seed) => {
          // One card first, so that a salvo runs through the reshuffle.
          let state = play(duel(), [fire(70), DRAW], { random: seeded(seed) });
          const drawn = [...present(state).panel.tray.cards];
          while (drawn.length < 72) {
            state = [NEXT, { type: "giveWeapon", name: weapon }, fire(70), DRAW].reduce(step, state);
            drawn.push(...present(state).panel.tray.cards);
          }
          expect(sorted(drawn.slice(0, 36))).toEqual(
            sorted(OUR_DECK.cards.map((card) => cardFace(card, INCHES))),
          );
          expect(sorted(drawn.slice(36, 72))).toEqual(
            sorted(OUR_DECK.cards.map((card) => cardFace(card, INCHES))),
          );
        }),
        { numRuns: 15 },
      );
    },
  );

  test("the same seed and actions replay the same game, also from a state saved half way", () => {
    fc.assert(
      fc.property(games, games, fc.nat(), (first, second, seed) => {
        const random = seeded(seed);
        const saved = reopened(play(OPENING_TABLE, first, { random }));
        const [whole, resumed] = [
          play(OPENING_TABLE, [...first, ...second], { random }),
          second.reduce(step, saved),
        ];
        expect([resumed.log, resumed.fates, resumed.random]).toEqual([whole.log, whole.fates, whole.random]);
      }),
    );
  });
});

describe("the secret", () => {
  test("with the target moved, the panel is the same up to the card", () => {
    fc.assert(
      fc.property(fc.integer({ min: 8, max: 47 }), fc.constantFrom(2, 20, 99), (y, guess) => {
        for (const actions of [[], [fire(guess)]]) {
          expect(panelAfter(duel("Field gun", y), actions)).toEqual(panelAfter(duel("Field gun"), actions));
        }
      }),
    );
  });

  test("only the measured step has the distance, and the next shot has neither it nor a tape", () => {
    const shown = (actions) => {
      const { panel, stage } = present(play(duel(), actions));
      return JSON.stringify([panel, stage.labels]);
    };
    expect(shown([fire(12), DRAW])).not.toContain("23.8");
    expect(shown([fire(12), MEASURE])).not.toContain("23.8");
    expect(shown([fire(12), DRAW, MEASURE])).toContain("11.8″ short");
    expect(shown([fire(12), DRAW, MEASURE, NEXT])).not.toMatch(/23\.8|11\.8/);
    expect(present(play(duel(), [fire(12), DRAW, MEASURE, NEXT])).stage.tapes).toBeUndefined();
  });

  test("the tape is as long as the guess", () => {
    const [{ from, to }] = present(play(duel(), [fire(30)])).stage.tapes;
    expect(to.y - from.y).toBeCloseTo(30, 9);
  });

  test("the reveal setting can forbid Measure or make it automatic", () => {
    const stepUnder = (reveal, actions) => panelAfter(duel(), actions, { settings: { reveal } }).step;
    expect(stepUnder("never", [fire(12), DRAW, MEASURE])).toBe("resolved");
    expect(stepUnder("always", [fire(12), DRAW])).toBe("measured");
  });
});

describe("a game", () => {
  test("Target declares the survivor nearest the unit's middle, and casualties drop out", () => {
    const shoot = [fire(), enter(6), NEXT];
    expect(play(duel("Rifle", 20), []).target).toEqual({ unit: 1, model: 0 });
    expect(play(duel("Rifle", 20), shoot, OWN_LUCK).target).toEqual({ unit: 1, model: 1 });
    const wipedOut = panelAfter(duel("Rifle", 20), [...shoot, ...shoot, ...shoot, fire()], OWN_LUCK);
    expect([wipedOut.units.length, wipedOut.log.length, wipedOut.refusal]).toEqual([
      1,
      3,
      "There is no other unit to fire at.",
    ]);
  });

  test("a refusal costs no card and no die", () => {
    const walled = duel("Tank gun", 30, "rifleman", [piece("building", [10, 20, 0], [6, 4, 4])]);
    const [before, after] = [play(walled, []), play(walled, [fire()])];
    expect(present(after).panel.refusal).toContain("half");
    expect([after.random, after.pile]).toEqual([before.random, before.pile]);
  });

  test("a firer with no weapon is asked for one", () => {
    const table = duel();
    table.units[0] = { ...table.units[0], weapon: undefined };
    expect(panelAfter(table, [fire(20)]).refusal).toContain("no weapon");
    expect(panelAfter(table, [{ type: "giveWeapon", name: "Trebuchet" }, fire(20)]).step).toBe("placed");
  });

  test("the player's own dice go through the same rules, and can hit on low numbers", () => {
    const ap = [{ type: "chooseAmmunition", ammunition: "ap" }, fire(), enter(2), enter(9), enter(3)];
    const { lines } = panelAfter(duel("Tank gun", 30, "tank"), ap, {
      settings: { ownLuck: true, hitsOn: "skillOrLess" },
    });
    expect(lines).toMatchObject([
      { what: "Enemy, model 1: immobilised", why: "Hit; die 3 + penetration 4 against armour 7." },
    ]);
  });

  test("the player's own card is taken out of our deck", () => {
    const panel = panelAfter(duel(), [fire(23.8), DRAW, enter(9)], OWN_LUCK);
    expect(panel).toMatchObject({ tray: { cards: [{ label: "Hit, devastating" }] }, toll: "3 casualties." });
    expect(panel.deck).toContain("35 of 36");
  });

  test("a card of free text is shown as written and harms nobody", () => {
    const deck = { ...OUR_DECK, cards: [{ text: "Roll on <b>table 3</b>" }] };
    const state = play({ ...duel(), deck }, [fire(23.8), DRAW]);
    expect(present(state).panel.story).toContain("Card: Roll on <b>table 3</b>.");
    expect(state.fates).toEqual({});
  });

  test("the deck can be reshuffled after every shot", () => {
    expect(panelAfter(duel(), [fire(12), DRAW], { settings: { reshuffle: "everyShot" } }).deck).toContain(
      "36 of 36",
    );
  });
});

describe("the camera", () => {
  const stood = { eye: { x: 5, y: -9, z: 20 }, lookAt: { x: 10, y: 20, z: 0 } };
  const elsewhere = { ...stood, eye: { x: 10, y: 6, z: 1 } };
  const viewAfter = (...game) => present(play(...game)).stage.view;

  test("goes back to where the player stood for the next shot, measured or not", () => {
    const shot = [{ ...fire(20), viewpoint: stood }, DRAW];
    const during = viewAfter(duel(), shot);
    for (const ending of [[NEXT], [MEASURE, NEXT]]) {
      const view = viewAfter(duel(), [...shot, ...ending]);
      expect(view.viewpoint).toBe(stood);
      expect(view.key).not.toBe(during.key);
    }
  });

  test("shows a hidden target from the front of the firer's base, until another is declared", () => {
    const wall = { kind: "wall", x: 10, y: 15, rotation: 0, width: 9, depth: 1, height: 4 };
    const table = duel("Rifle", 25, "rifleman", [wall]);
    const refused = [stood, elsewhere].map((viewpoint) => ({ ...fire(), viewpoint }));
    expect(viewAfter(table, refused).viewpoint.eye.y).toBeCloseTo(6.04, 2);
    expect(viewAfter(table, [...refused, { type: "stepModel", role: "target", by: 1 }]).viewpoint).toBe(
      stood,
    );
  });
});

test("a salvo that catches a model twice counts it once, and says why", () => {
  const hit = enter(
    OUR_DECK.cards.findIndex(({ damage, direction }) => damage === "solid" && !direction) + 1,
  );
  const { story, toll } = panelAfter(duel("Nebelwerfer"), [fire(23.8), DRAW, hit, hit, hit], OWN_LUCK);
  expect(toll).toBe("3 casualties.");
  expect(story.at(-1)).toContain("only its worst result");
});

describe("a game that is kept", () => {
  test("reopens at every step of every shot as it was", () => {
    fc.assert(
      fc.property(games, fc.nat(3), fc.boolean(), (actions, undone, ownLuck) => {
        const state = play(OPENING_TABLE, [...actions, enter(5), MEASURE].slice(0, -undone || undefined), {
          settings: { ownLuck },
        });
        fc.pre(!state.phase.refusal);
        expect(present(reopened(state)).panel).toEqual(present(state).panel);
      }),
      { numRuns: 40 },
    );
  });

  test("version 1 opens, with its casualties, its log and the shot that waits for its card", () => {
    const saved = JSON.parse(readFileSync(new URL("../frozen/tape-game-1.json", import.meta.url), "utf8"));
    const { panel, stage } = present(restore(gunnery, saved, duel("Mortar")).value);
    expect(panel).toMatchObject({ step: "placed", log: ["Firer at Enemy: Mortar, guess 22.0″, 1 removed."] });
    expect(stage.figures.filter(({ fallen }) => fallen)).toHaveLength(1);
  });

  test("is refused if it names a card or a model that the table lacks", () => {
    const saved = save(play(duel(), []));
    for (const fault of [{ pile: [36] }, { pile: [] }, { target: { unit: 1, model: 3 } }])
      expect(restore(gunnery, { ...saved, ...fault }, duel()).problem).toContain("lacks");
  });
});

describe("after an edit", () => {
  const shotOne = play(
    duel("Rifle", 20),
    [fire(), enter(6), NEXT, { type: "giveWeapon", name: "Mortar" }],
    OWN_LUCK,
  );
  const [firer, enemy] = shotOne.table.units;

  test("casualties and the log follow their models", () => {
    const units = [
      { ...enemy, id: 1, models: enemy.models.map((model, id) => ({ ...model, id, y: 40 })).toReversed() },
    ];
    const state = adopt(shotOne, { ...shotOne.table, units });
    expect([state.fates, state.log]).toEqual([{ "0:2": { removed: true } }, shotOne.log]);
  });

  test("a shot still waits for its card, along the new line", () => {
    const moved = { ...enemy, models: enemy.models.map((model) => ({ ...model, x: 40, y: 5 })) };
    const { panel, stage } = present(
      adopt(step(shotOne, fire(12)), { ...shotOne.table, units: [firer, moved] }),
    );
    expect(panel.step).toBe("placed");
    expect(stage.templates[0].at).toEqual({ x: expect.closeTo(23.18, 2), y: expect.closeTo(5) });
  });

  test("a card that was drawn is never shown as another deck's", () => {
    const drawn = [fire(12), DRAW, enter(1)].reduce(step, shotOne);
    const deck = { ...OUR_DECK, cards: [{ text: "Other" }] };
    expect(adopt(drawn, { ...drawn.table, name: "Renamed" }).phase).toBe(drawn.phase);
    expect(adopt(drawn, { ...drawn.table, deck })).toMatchObject({
      phase: { step: "aiming" },
      log: drawn.log,
      pile: [0],
    });
  });

  test("Preview's choices wait behind a shot that is under way", () => {
    const { firer, mode, ammunition } = shotOne;
    const choose = {
      type: "choose",
      firer,
      target: { unit: 1, model: 2 },
      mode,
      ammunition,
      weapon: "Trebuchet",
    };
    const state = [fire(40), choose].reduce(step, shotOne);
    expect(present(reopened(state)).panel).toMatchObject({ step: "placed", weapon: { name: "Mortar" } });
    const next = present([DRAW, enter(1), NEXT].reduce(step, state)).panel;
    expect(next).toMatchObject({ weapon: { name: "Trebuchet" }, target: { number: 3 } });
  });
});

test("a base that a rifle just fails to reach is never measured at its reach", () => {
  const table = duel("Rifle", 5 + 30 / 25.4 + 24.04 + 12.5 / 25.4);
  const { panel, stage } = present(play(table, [fire(), MEASURE]));
  expect([panel.story[0], panel.verdict]).toEqual([
    expect.stringContaining("Out of reach"),
    "The target's base begins at 24.04″.",
  ]);
  expect(stage.labels.map(({ text }) => text)).toEqual(["Reach 24.00″", "Base at 24.04″"]);
});
