import { expect, test } from "vitest";
import { init, lessonCalled, present } from "../../../modes/club/play/teaching";
import { countersOn, panelOf } from "./playing";

const lesson = lessonCalled("asl-spotters");
const gameAt = (lesson, index) => init(lesson, index).game;
const indexOf = (wanted) => lesson.steps.findIndex(({ heading }) => heading === wanted);
const caption = (heading) => present(init(lesson, indexOf(heading))).panel.screen.caption.text;
const panel = (heading) => panelOf(gameAt(lesson, indexOf(heading)));

test("the spotter steps say what the rules did", () => {
  expect(panel("Out of sight").forbidden).toMatch(/cannot see/);
  expect(caption("The price")).toMatch(/Spotting adds \+2.*from 3 to 2/);
  expect(panel("A ranging round").news).toEqual(["Farm squad: Miss.", "The mortar keeps its rate of fire."]);
  expect(panel("On target").news[0]).toBe("Farm squad: Hit, 1MC. It breaks.");
  expect(caption("On target")).toMatch(/rolls 8, which makes 9 against morale 7/);
  expect(caption("A pinned spotter")).toMatch(/\+2 To Hit, and a rate of fire of 0/);
  expect(panel("A lost spotter").weapon.spotter.post).toBe("lost");
});

test("the example's captions give its printed figures", () => {
  expect(caption("The rulebook’s example")).toMatch(/18 hexes away: basic 8.*hinder by \+2/);
  expect(caption("Random Selection")).toContain("PzKpfw IVF2");
  expect(caption("One roll, two columns")).toMatch(
    /One 6 .* 24, .* Shock\. The squad is on 6, with \+1 .* NMC/,
  );
});

test("the tank has its Shock counter before the squad has rolled", () => {
  expect(countersOn(gameAt(lesson, indexOf("Random Selection")))).not.toContain("Shock");
  expect(countersOn(gameAt(lesson, indexOf("One roll, two columns")))).toContain("Shock");
});

test("the farm is on the table, and the tray has every roll that a caption speaks of", () => {
  const { terrain, units } = lesson.table;
  const [squad] = units.find(({ name }) => name === "Farm squad").models;
  expect(
    terrain.some(({ kind, x, y }) => kind === "building" && Math.hypot(x - squad.x, y - squad.y) < 5),
  ).toBe(true);
  const dice = panel("On target").dice.map(({ face, note }) => `${note} ${face}`);
  expect(dice).toEqual(["To Hit 1", "To Hit 3", "Effect 3", "Effect 4", "Morale 4", "Morale 4"]);
});
