import { expect, test } from "vitest";
import * as shot from "../../../../src/activity/shot";
import { seeded } from "../../../../src/chance/random";
import { present } from "../../../../src/modes/table/play/preview/present";
import { init, step } from "../../../../src/modes/table/play/preview/step";
import gunnery from "../../../../src/systems/cards/gunnery";
import forecaster from "../../../../src/systems/cards/play/forecaster";
import { firingLine, trueDistance } from "../../../../src/table/firing-line";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { newUnit, regiment } from "../../../../src/table/new-unit";
import { miniatureOf, STANDARD_SIZE } from "../../../../src/table/table";
import { stepAndSearch } from "./searching";

const mortar = newUnit("mortar", "blue", { x: 30, y: 5, rotation: 0 });
const orcs = newUnit("orc", "red", { x: 30, y: 30, rotation: 180 }, { formation: regiment(5, 5) });
const fireOn = (...units) =>
  shot.init({ gunnery, table: { name: "Test", size: STANDARD_SIZE, terrain: [], units }, random: seeded(1) });
const fire = fireOn(mortar, orcs);
const after = (start, ...actions) => present(actions.reduce(stepAndSearch, init(start, forecaster)), INCHES);
const declare = (action) => ({ type: "declare", action });
const drag = (subject, to) =>
  ["start", "move", "end"].map((phase) => ({
    type: "drag",
    phase,
    subject,
    from: { x: 0, y: 0 },
    to,
    shift: false,
  }));
const TEMPLATE = { kind: "template", id: "preview" };
const INDIRECT = { type: "choosePlacing", placing: "indirect" };

test("a 3″ template centred on 5 × 5 squares of 25 mm lights 1 whole and 12 partial", () => {
  const { panel, stage } = after(fire);
  expect(panel.byUnit).toEqual([{ unit: 1, name: "Orcs", friend: false, whole: 1, partial: 12 }]);
  expect(stage.marks.filter(({ kind }) => kind === "partial")).toHaveLength(12);
  expect(stage.rings).toHaveLength(25);
});

test("a unit alone on the table is the target, and no friend", () => {
  expect(after(fireOn(orcs)).panel).toMatchObject({
    total: { whole: 1, partial: 12 },
    warning: null,
    odds: null,
  });
});

test("an empty table has a template and nothing else to say", () => {
  expect(after(fireOn(), { type: "bestSpot" }, { type: "bestShot" }).panel).toMatchObject({
    diameter: 3,
    byUnit: [],
  });
});

test("a free template dragged over the firer warns of friends", () => {
  const { panel } = after(fire, ...drag(TEMPLATE, { x: 0, y: -25 }));
  expect(panel.warning).toBe("The template touches 1 friend.");
  expect(panel.odds.losses.blue.mean).toBeGreaterThan(0);
});

test("an indirect template keeps to the firing line, and is refused inside the minimum range", () => {
  const { panel, stage } = after(fire, INDIRECT, ...drag(TEMPLATE, { x: 9, y: -2 }));
  expect(stage.templates[0].at.x).toBe(30);
  expect(panel.guess).toBe(21.8);
  const short = after(fire, INDIRECT, { type: "guess", inches: 3 }).panel;
  expect(short).toMatchObject({
    refusal: expect.stringContaining("minimum range"),
    odds: null,
    mayTakeShot: false,
  });
});

test("the odds follow Fire's deck and its casualties", () => {
  const played = [{ type: "fire", guess: "23.8" }, { type: "goOn" }].reduce(shot.step, fire);
  const fallen = Object.values(played.fates).filter((fate) => fate.removed).length;
  const { panel } = after(played, { type: "resize", diameter: 20 });
  expect(fallen).toBeGreaterThan(0);
  expect(panel.total.whole).toBe(25 - fallen);
  expect(panel.oddsNote).toContain("35 cards");
});

test("a salvo's odds say that they are for all its cards", () => {
  const { panel } = after(fire, declare({ type: "giveWeapon", name: "Nebelwerfer" }), INDIRECT);
  expect(panel.diameter).toBe(5);
  expect(panel.oddsNote).toContain("the whole salvo of 3");
});

test("direct fire has odds, with no template for a rifle", () => {
  const { panel, stage } = after(fire, declare({ type: "giveWeapon", name: "Rifle" }), {
    type: "choosePlacing",
    placing: "direct",
  });
  expect(stage.templates).toEqual([]);
  expect(panel.odds.removesTarget).toBeCloseTo(0.5);
  expect(panel.share).toBe(1);
});

test("the best shot, fired as advised, catches what was promised", () => {
  const best = stepAndSearch(init(fire, forecaster), { type: "bestShot" });
  const { panel, stage } = present(best, INCHES);
  const [, model, guess] = /declare model (\d+) of Orcs and guess ([\d.]+)″/.exec(panel.advice);
  const aimed = shot.step(fire, { type: "point", model: { unit: 1, model: model - 1 } });
  const [placed] = shot.step(aimed, { type: "fire", guess }).phase.fired.templates;
  expect(stage.templates[0].at).toMatchObject(placed);
  // Centred on the middle orc, it would score 1 + 12 / 2.
  expect(panel.total.whole + panel.total.partial / 2).toBeGreaterThan(7);
});

test("in centimetres the best shot is a guess that a player would call, and scores the same", () => {
  const best = stepAndSearch(init(fire, forecaster), { type: "bestShot", guessStep: CENTIMETRES.guessStep });
  const { advice, total } = present(best, CENTIMETRES).panel;
  const [, guess] = /and guess (\d+\.\d)\scm/.exec(advice);
  expect(CENTIMETRES.read(guess).inches).toBeCloseTo(best.guess, 6);
  expect(total).toEqual(after(fire, { type: "bestShot" }).panel.total);
});

test("the shot for most losses beats every guess at the declared model, and the shot for most bases", () => {
  const aimed = (...actions) => after(fire, ...actions.map((type) => ({ type }))).panel;
  const { odds, advice, curve } = aimed("mostLosses");
  expect(advice).toContain(`expect ${odds.losses.red.mean.toFixed(2)} enemy losses`);
  const rivals = [aimed("bestShot").odds.losses.red.mean, ...curve.points.map(({ red }) => red)];
  expect(odds.losses.red.mean).toBeGreaterThanOrEqual(Math.max(...rivals) - 1e-9);
});

test("Best shot says when its template is not the weapon's", () => {
  expect(after(fire, { type: "resize", diameter: 5 }, { type: "bestShot" }).panel.advice).toContain(
    "own is 3″",
  );
  expect(after(fire, { type: "bestShot" }).panel.advice).not.toContain("own is");
});

test("an answer that comes after Cancel changes nothing", () => {
  const asked = step(init(fire, forecaster), { type: "bestSpot" });
  const cancelled = step(asked, { type: "cancelSearch" });
  const found = { advice: { of: "spot" }, spot: { x: 1, y: 1 } };
  expect(step(cancelled, { type: "found", search: asked.search, found })).toBe(cancelled);
});

test("the ruler measures between its grips, and the rings mark the minimum range", () => {
  const toggle = (aid) => ({ type: "toggle", aid });
  const { panel, stage } = after(
    fire,
    toggle("ruler"),
    toggle("rings"),
    ...drag({ kind: "handle", id: "to" }, { x: 0, y: 5 }),
  );
  expect(panel.ruler.inches).toBe(13);
  expect(stage.lines.find(({ id }) => id === "range 4 0").from.y).toBeCloseTo(5 + 4 + 30 / 25.4);
});

test.each([
  [[orcs], "Add another unit"],
  [[{ ...mortar, weapon: undefined }, orcs], "give the firer a weapon"],
  [[{ ...mortar, weapon: "Tank gun" }, orcs], "Tank gun fires only directly. Choose Direct"],
])("a free template with no odds says what it needs: %#", (units, need) => {
  expect(after(fireOn(...units)).panel).toMatchObject({
    odds: null,
    oddsNote: expect.stringContaining(need),
  });
});

test("a range ring about an oblong base has the same tape reading all the way round", () => {
  const gun = newUnit("trebuchet", "blue", { x: 30, y: 5, rotation: 20 });
  const { lines } = after(fireOn(gun, orcs), { type: "toggle", aid: "rings" }).stage;
  const ring = lines.filter(({ id }) => id.startsWith("range 24 "));
  expect(ring.length).toBeGreaterThan(90);
  for (const { from } of ring)
    expect(trueDistance(firingLine(miniatureOf(gun.models[0]), from), from)).toBeCloseTo(24, 9);
});
