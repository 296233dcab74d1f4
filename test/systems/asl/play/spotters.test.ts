import { expect, test } from "vitest";
import { parseHexLabel } from "../../../../src/table/hexes";
import { counter, countersOn, panelOf, piece, play, rolls, rowOf, start, tableOf } from "./playing";

const [SPOTTER, RESERVE, ENEMY, SECOND] = [1, 2, 3, 4];

const blind = (spotter = {}, ...more) =>
  start(
    tableOf(
      [
        counter("Mortar", "blue", "mortar", "G11"),
        counter("Spotter", "blue", "rifleman", "H10", spotter),
        counter("Reserve", "blue", "rifleman", "H10"),
        counter("Enemy", "red", "rifleman", "H3"),
        ...more,
      ],
      [piece("wood", "G9", { width: 3, depth: 3 })],
    ),
  );
const designate = (unit, recorded = false) => ({ type: "designateSpotter", unit, recorded });
const suffer = (event, unit = SPOTTER) => ({ type: "recordEvent", unit, event });
const refusalOf = (state, ...actions) => panelOf(play(state, ...actions)).refusal;

test("a blind mortar fires through its spotter, at +2 and one less ROF", () => {
  expect(refusalOf(blind(), "fire")).toMatch(/cannot see H3: the woods in G9/);
  const fired = play(blind(), designate(SPOTTER), "fire", rolls("36"));
  expect([rowOf(fired, "DRM"), rowOf(fired, "ROF")]).toEqual(["+2", "2"]);
  expect(countersOn(fired)).toEqual(["Acq. −1", "Prep Fire", "Spotter", "Prep Fire"]);
});

test("a hidden spotter must be recorded, and stays hidden", () => {
  expect(refusalOf(blind({ hidden: true }), designate(SPOTTER))).toMatch(/recorded/);
  expect(countersOn(play(blind({ hidden: true }), designate(SPOTTER, true)))).toContain("HIP");
});

test("a pinned spotter pins the shot until the Player Turn ends", () => {
  const pinned = play(blind(), designate(SPOTTER), suffer("pinned"));
  expect(rowOf(pinned, "Pinned spotter")).toBe("+2");
  const later = play(pinned, "nextPhase", "nextPhase", "nextPhase");
  expect([panelOf(later).clock, rowOf(later, "DRM")]).toEqual(["Turn 1: Blue Defensive Fire", "+2"]);
});

test("a reduced squad goes on spotting, and cannot be replaced", () => {
  const reduced = play(blind(), designate(SPOTTER), suffer("reduced"));
  expect(rowOf(reduced, "Spotted fire")).toBe("+2");
  expect(refusalOf(reduced, designate(RESERVE))).toMatch(/cannot be changed/);
});

test("a spotter lost after its side's Movement Phase is not replaced until after the next one", () => {
  const lost = play(
    blind(),
    designate(SPOTTER),
    "nextPhase",
    "nextPhase",
    suffer("broken"),
    suffer("rallied"),
  );
  const posts = [];
  for (let state = lost; posts.length < 6; state = play(state, "nextPhase")) {
    const { clock, weapon } = panelOf(state);
    posts.push(`${clock} ${weapon?.spotter.post ?? ""}`.trim());
  }
  expect(posts).toEqual([
    "Turn 1: Blue Advancing Fire lost",
    "Turn 1: Blue Defensive Fire lost",
    "Turn 2: Blue Prep Fire lost",
    "Turn 2: Blue Movement",
    "Turn 2: Blue Advancing Fire open",
    "Turn 2: Blue Defensive Fire open",
  ]);
});

test("mortars share a spotter only from one hex, and at one target", () => {
  const second = (hex) => [
    { type: "chooseFirer", unit: SECOND },
    designate(SPOTTER),
    { type: "chooseHex", hex: parseHexLabel(hex) },
  ];
  const apart = play(blind({}, counter("Second", "blue", "mortar", "H11")), designate(SPOTTER));
  expect(refusalOf(apart, second("H3").slice(0, 2))).toMatch(/all in one hex/);
  const together = play(
    blind({}, counter("Second", "blue", "mortar", "G11")),
    designate(SPOTTER),
    "fire",
    rolls("56"),
    "nextShot",
  );
  expect(refusalOf(together, second("H4"), "fire")).toMatch(/one target/);
  expect(panelOf(play(together, second("H3"), "fire")).step).toBe("rolling");
});

test("Opportunity Fire needs eyes, holds fire, and then has no penalty", () => {
  expect(refusalOf(blind(), "opportunityFire")).toMatch(/needs a spotter/);
  const holding = play(blind(), designate(SPOTTER), "opportunityFire");
  expect(refusalOf(holding, "fire")).toMatch(/A7\.25/);
  expect(rowOf(play(holding, "nextPhase", "nextPhase"), "DRM")).toBe("+2");
  expect(rowOf(play(blind(), designate(SPOTTER), "nextPhase", "nextPhase"), "DRM")).toBe("+4");
});

test("an Opportunity Firer that has lost its spotter must roll for breakdown", () => {
  const owing = play(
    blind(),
    designate(SPOTTER),
    "opportunityFire",
    "nextPhase",
    suffer("eliminated"),
    "nextPhase",
  );
  expect(panelOf(owing).next).toBe("breakdownRoll");
  expect(refusalOf(owing, "nextPhase")).toMatch(/must still roll/);
  const rolled = play(owing, "fire", rolls("66"));
  expect(countersOn(rolled)).toContain("Malf.");
  expect(rolled.game.forces[ENEMY].unit.status).toBe("goodOrder");
  expect(refusalOf(rolled, "nextPhase")).toBeNull();
});

test("an enemy mortar that breaks the spotter takes away its post", () => {
  const state = play(
    blind({}, counter("Their mortar", "red", "mortar", "H2", { mortar: "us-60" })),
    designate(SPOTTER),
    "nextPhase",
    "nextPhase",
    { type: "chooseTarget", unit: SPOTTER },
    "fire",
    rolls("42", "33", "55", "11"),
  );
  expect(state.game.forces[0].weapon.spotter.post).toBe("lost");
});
