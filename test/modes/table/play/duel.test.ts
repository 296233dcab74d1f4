import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as shot from "../../../../src/activity/shot";
import { USUAL_SETTINGS } from "../../../../src/activity/shot/state";
import { seeded } from "../../../../src/chance/random";
import { restoreDuel, saveDuel } from "../../../../src/modes/table/formats/saved-duel";
import { withFate } from "../../../../src/modes/table/play/by-hand";
import { present } from "../../../../src/modes/table/play/duel/present";
import { init, step } from "../../../../src/modes/table/play/duel/step";
import cards from "../../../../src/systems/cards/gunnery";
import fantasy from "../../../../src/systems/fantasy/gunnery";
import { INCHES } from "../../../../src/table/lengths";
import { newUnit } from "../../../../src/table/new-unit";

const tableOf = (figure) => ({
  name: "Duel",
  size: { width: 72, depth: 48 },
  terrain: [],
  units: [
    newUnit(figure, "blue", { x: 20, y: 4, rotation: 0 }),
    newUnit(figure, "red", { x: 20, y: 40, rotation: 180 }),
    newUnit(figure, "red", { x: 50, y: 40, rotation: 180 }),
  ],
});
const after = (state, ...actions) => actions.flat().reduce(step, state);
const begun = (gunnery = cards, figure = "mortar") =>
  after(
    init(shot.init({ gunnery, table: tableOf(figure), random: seeded(3) })),
    { type: "agree", terms: { turns: 1 } },
    { type: "begin", settings: { ...USUAL_SETTINGS, reveal: "always" } },
  );
const inShot = (action) => ({ type: "shot", action });
const firing = (guess) => [{ type: "fire", guess }, { type: "goOn" }, { type: "nextShot" }].map(inShot);
const drag = (phase, unit, y) => ({
  type: "drag",
  phase,
  subject: { kind: "model", model: { unit, model: 0 } },
  from: { x: 0, y: 0 },
  to: { x: 0, y },
});
const shownY = (state, unit) => present(state, INCHES).stage.figures.find(({ ref }) => ref.unit === unit).y;
const END_MOVES = { type: "endMoves" };

test("a drag shows nothing of the allowance until it is dropped, and then it stands", () => {
  const held = after(begun(), drag("move", 0, 20));
  expect(shownY(held, 0)).toBe(24);
  expect(present(held, INCHES).stage.rings ?? []).toEqual([]);
  expect(shownY(after(held, drag("cancel", 0, 20)), 0)).toBe(4);
  const dropped = after(held, drag("end", 0, 20));
  expect(shownY(dropped, 0)).toBe(10);
  expect(after(dropped, drag("end", 0, -3), drag("end", 1, -3))).toBe(dropped);
});

test("a move stops short of the edge and of other bases", () => {
  expect(shownY(after(begun(), drag("end", 0, -6)), 0)).toBeCloseTo(0.05, 0);
  const far = { ...begun(), terms: { ...begun().terms, allowance: 48 } };
  expect(shownY(after(far, drag("end", 0, 36)), 0)).toBeLessThan(39);
});

test("a player fires only their own units, at the enemy, and measures nothing", () => {
  const aiming = after(begun(), END_MOVES);
  const barred = [
    { type: "chooseFirer", unit: 1 },
    { type: "chooseTarget", unit: 0 },
    { type: "giveWeapon", name: "Rifle" },
  ];
  expect(after(aiming, barred.map(inShot))).toBe(aiming);
  const landed = after(aiming, firing(13.7).slice(0, 2), inShot({ type: "measure" }));
  expect(present(landed, INCHES).panel.shot).toMatchObject({ step: "resolved", mayMeasure: false });
  const { stage, panel } = present(after(landed, inShot({ type: "nextShot" }), END_MOVES), INCHES);
  expect(panel.side).toBe("red");
  expect(JSON.stringify(panel)).not.toContain("13.7");
  expect(stage.view.viewpoint.eye.y).toBeGreaterThan(48);
});

test.each([
  ["cards", cards, "mortar"],
  ["fantasy", fantasy, "trebuchet"],
])(
  "under %s the review measures each guess where its models then stood, through a save",
  (_, gunnery, figure) => {
    const first = after(
      begun(gunnery, figure),
      END_MOVES,
      firing(20),
      drag("end", 1, -6),
      END_MOVES,
      firing(15)[0],
    );
    const restored = restoreDuel(gunnery, JSON.parse(JSON.stringify(saveDuel(first))), first.table).value;
    const over = after(restored, firing(15).slice(1), { type: "endTurn" });
    expect(over.guesses).toEqual(first.guesses);
    const deep = (guess) => present(after(over, { type: "review", guess }), INCHES).panel.working.words.deep;
    expect([deep(0), deep(1)]).toEqual(["36.0″ deep", "30.0″ deep"]);
    expect(present(over, INCHES).panel.result).toMatch(/wins/);
  },
);

test("a cannon's row in the review has the miss that its average is made of", () => {
  const { panel } = present(
    after(begun(fantasy, "cannon"), END_MOVES, firing(30), { type: "endDuel" }),
    INCHES,
  );
  expect(panel.guesses[0].how).toBe("30.0″ for 34.5″, best called 24.5″: 5.5″ long");
  expect(panel.averages).toContain("Blue was 15.9% out");
});

test("a side with no model left has lost at once", () => {
  const removed = tableOf("mortar").units.flatMap(({ side, models }, unit) =>
    side === "red"
      ? models.map((_, model) => ({ type: "byHand", model: { unit, model }, fate: { removed: true } }))
      : [],
  );
  const over = after(begun(), END_MOVES, firing(20).slice(0, 2), removed, inShot({ type: "nextShot" }));
  expect(present(over, INCHES).panel.result).toBe("Blue wins, and holds the table");
});

test("by hand, a model is removed from play and stood up again, but not while a shot waits", () => {
  const game = shot.init({ gunnery: cards, table: tableOf("mortar"), random: seeded(3) });
  const removed = withFate(game, game.target, { removed: true });
  expect(removed.target).not.toEqual(game.target);
  expect(
    shot.present(withFate(removed, game.target, {}), INCHES).stage.figures.some(({ fallen }) => fallen),
  ).toBe(false);
  const placed = shot.step(game, { type: "fire", guess: 20 });
  expect(withFate(placed, game.target, { removed: true })).toBe(placed);
  expect(withFate(shot.step(placed, { type: "goOn" }), game.target, { removed: true }).log[0].removed).toBe(
    1,
  );
});

test("the frozen duel opens", () => {
  const frozen = JSON.parse(readFileSync(new URL("../../../frozen/duel-1.json", import.meta.url), "utf8"));
  expect(restoreDuel(cards, frozen, tableOf("mortar")).value).toMatchObject({
    step: "fire",
    goes: 1,
    guesses: [{ guess: 20 }],
  });
});
