import { expect, test } from "vitest";
import { callFor } from "../../../../src/activity/gunnery";
import { present } from "../../../../src/activity/shot";
import { restore, save } from "../../../../src/activity/shot/saved-game";
import { tableSchema } from "../../../../src/library/tables/table-schema";
import { present as presentPreview } from "../../../../src/modes/table/play/preview/present";
import * as preview from "../../../../src/modes/table/play/preview/step";
import gunnery from "../../../../src/systems/fantasy/gunnery";
import forecaster from "../../../../src/systems/fantasy/play/forecaster";
import { OGRES, ORCS } from "../../../../src/systems/fantasy/play/muster";
import READY_MADE from "../../../../src/systems/fantasy/ready-made";
import { profileOf } from "../../../../src/systems/fantasy/rules/profile";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { ALONE, regiment } from "../../../../src/table/new-unit";
import { newPiece } from "../../../../src/table/terrain";
import * as teaching from "../../../modes/club/play/teaching";
import { stepAndSearch } from "../../../modes/table/play/searching";
import { artillery, blue, fired, gameOn, machine, play, red, situationOf, tableOf } from "../battle";

const against = (weapon, unit, more?) => gameOn(tableOf([machine(weapon), unit], more));
const orcsAt = (y) => red("Orcs", "orc", [30, y], regiment(5, 3), ORCS);
const panelOf = (game, lengths = INCHES) => present(game, lengths).panel;

test("a war machine's figure gives it a weapon and a profile, and arming it leaves the card rules' weapon alone", () => {
  const units = ["cannon", "trebuchet", "bombard", "knight"].map((figure) => blue("Unit", figure, [9, 9]));
  expect(units.map(gunnery.carried)).toEqual(["Cannon", "Stone thrower", "Empire mortar", undefined]);
  expect(profileOf(units[2], units[2].models[0])).toMatchObject({ toughness: 7, wounds: 3 });
  expect(gunnery.armed(units[0], "Great cannon")).toMatchObject({
    weapon: "Black-powder cannon",
    fantasy: { weapon: "Great cannon" },
  });
  expect(gunnery.carried({ ...units[0], fantasy: { weapon: null } })).toBeUndefined();
});

test("a table file keeps the edition and the profiles under any rule system, and refuses a bad one", () => {
  const read = (fantasy) =>
    tableSchema.safeParse(
      tableOf([{ ...orcsAt(30), fantasy }], { system: "cards", fantasy: { edition: 7 } }),
    );
  expect(read({ weapon: " great CANNON", ward: 4 }).data).toMatchObject({
    fantasy: { edition: 7 },
    units: [{ fantasy: { weapon: "Great cannon", ward: 4 } }],
  });
  for (const bad of [{ weapon: "Rifle" }, { toughness: 0 }, { wounds: 1.5 }, { save: 7 }])
    expect(read(bad).success).toBe(false);
});

test("the edition is the table's, and changes the rules at once", () => {
  const sixth = against("Stone thrower", orcsAt(30));
  const seventh = play(sixth, { type: "chooseVariant", name: "7th edition" });
  expect([panelOf(sixth).variant, panelOf(seventh).variant]).toEqual(["6th edition", "7th edition"]);
  expect(seventh.table.fantasy).toEqual({ edition: 7 });
  expect(play(sixth, { type: "fire", guess: 10 }).phase.step).toBe("placed");
  expect(play(seventh, { type: "fire", guess: 10 }).phase.refusal).toBe("too-short");
});

test("each roll is told with its reason, and the ranks fall in the order that the ball reaches them", () => {
  const game = fired(against("Cannon", orcsAt(36)), 20, artillery(6), artillery(8), 2, 1, 5);
  const { stage, panel } = present(game, INCHES);
  expect(panel.story.slice(1)).toEqual([
    "Artillery die 6: the ball strikes at 26.0″.",
    "Second artillery die 8: it bounces on to 34.0″.",
  ]);
  expect(panel.toll).toBe("3 hits, 2 slain.");
  expect(panel.lines[0]).toMatchObject({
    what: "Orcs, models 3, 13: slain",
    why: "Strength 10 against Toughness 4 wounds on 2+: rolled 2, 5.",
  });
  expect(stage.cannonballs).toMatchObject([{ strike: { x: 30 }, rest: { x: 30 } }]);
  const [front, rear] = stage.figures.filter(({ fallen }) => fallen);
  expect(front.fallsAt).toBeLessThan(rear.fallsAt);
  expect(panelOf(game, CENTIMETRES).story.join()).not.toContain("″");
});

test("a player's own dice are asked for by name, and no bearing is asked of a misfire", () => {
  const game = against("Empire mortar", orcsAt(36));
  const wanted = (...faces) => panelOf(fired(game, 30, ...faces)).wanted;
  expect(wanted().faces).toContain("arrow");
  expect(wanted(3).faces).toEqual(["2", "4", "6", "8", "10", "misfire"]);
  expect(wanted(3, 1).sides).toBe(360);
  expect(wanted(3, artillery("misfire")).name).toBe("The misfire chart");
});

test("until Measure, a miss reads the same at any distance, and a building that stops the ball is not measured", () => {
  const told = (y) =>
    panelOf(
      fired(
        against("Cannon", orcsAt(y), { terrain: [{ ...newPiece("building", 30, y - 9), height: 0.1 }] }),
        10,
        1,
        5,
      ),
    );
  expect(told(36).story.at(-1)).toContain("the building stops it");
  expect(told(37.3)).toEqual(told(36));
});

test("wounds and a delay are shown on the table, and survive a reload in mid-shot", () => {
  const ogre = against("Cannon", red("Ogre", "ogre", [30, 36], ALONE, OGRES));
  const delayed = fired(fired(ogre, 20, 3, 3, 2, 4), 20, artillery("misfire"), 2);
  expect(present(delayed, INCHES).stage.counters.map(({ lines }) => lines)).toEqual([["Delayed"], ["−2 W"]]);
  for (const game of [delayed, fired(delayed, 20, 3)]) {
    const { value } = restore(gunnery, JSON.parse(JSON.stringify(save(game))), game.table);
    expect(value.fates).toEqual(game.fates);
    expect(panelOf(value)).toEqual(panelOf(game));
  }
});

test("a cannon is called short, but never under an inch", () => {
  const [cannon, , thrower] = gunnery.weapons({});
  expect([gunnery.calledShort(cannon, INCHES).inches, gunnery.calledShort(thrower, INCHES)]).toEqual([
    10,
    null,
  ]);
  expect([callFor(30, 10), callFor(8, 10), callFor(30, 0)]).toEqual([20, 1, 30]);
});

test("Preview opens a cannon called short with no template, and Best shot follows the record or a typed error", () => {
  const opened = preview.init(against("Cannon", red("Orc", "orc", [30, 36])), forecaster);
  const after = (...actions) => presentPreview(actions.reduce(stepAndSearch, opened), INCHES);
  const { stage, panel } = after();
  expect(stage.templates).toEqual([]);
  expect(panel).toMatchObject({ guess: 20, placings: ["indirect"], hasBestSpot: false, mayTakeShot: true });
  expect(panel.odds.touchesTarget).toBeCloseTo(20 / 36, 9);
  const record = { type: "recordRead", typicalMiss: 6.745 };
  expect(after(record, { type: "bestShot" }).panel.advice).toMatch(
    /Orc and guess 20.7″.* 3.0″ out, you hit it 39%/,
  );
  expect(after(record, { type: "allowForError", inches: 1 }, { type: "bestShot" }).panel.advice).toMatch(
    /9.9″ short.* 47%/,
  );
});

test.each(READY_MADE)(
  "$name opens on a shot that can be fired, and every machine has one",
  (table) => {
    const game = gameOn(table);
    expect(play(game, { type: "fire", guess: 20 }).phase.step).toBe("placed");
    for (const [unit, each] of table.units.entries()) {
      if (!gunnery.carried(each)) continue;
      const situation = situationOf(play(game, { type: "chooseFirer", unit }), 20);
      expect(forecaster.bestShot(situation, () => 2).enemyLosses, each.name).toBeGreaterThan(0.3);
    }
  },
  30_000,
);

test("the lesson's shots turn out as it tells them, and the room rolls for itself", () => {
  const lesson = teaching.lessonCalled("cannon");
  const said = lesson.steps.map(
    (_, index) => teaching.present(teaching.init(lesson, index)).panel.screen.caption.text,
  );
  expect(said[2]).toMatch(/carries it 2″ past.* 0% of the time/);
  expect(teaching.init(lesson, 4).game.fates).toEqual({ "1:0": { removed: true } });
  expect(said[5]).toContain("56%, 10″ short");
  expect(said[6]).toMatch(/42%.*9.4″ short, and expect 43%/);
  expect(said[7]).toContain("5 hits, and 4 orcs slain");
  expect(teaching.init(lesson, 8).game.fates["0:0"].marker).toBe("delayed");
  expect(teaching.step(teaching.init(lesson, 9), { type: "tryIt" }).trying.settings.ownLuck).toBe(false);
});
