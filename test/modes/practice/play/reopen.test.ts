import { expect, test } from "vitest";
import { findWeapon } from "../../../../src/activity/order";
import { read } from "../../../../src/formats/reading";
import { readRecordCsv, writeRecordCsv } from "../../../../src/library/record/record-csv";
import { reopened, roundAt } from "../../../../src/modes/practice/play/round/reopen";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { OPENING_TABLE } from "../../../../src/systems/opening-table";
import { begin, call, distanceIn, drillFile, finished, fire, games, play, present, settle } from "./play";

function reopen(round, shot, rules = drillFile(round.drill)) {
  const saved = roundAt(round, shot);
  return saved.ok ? reopened(saved.value, { rules, games, arms: {} }) : saved;
}

/** What the player judged: the scenery, both ends of the line, and where they stood. */
function sceneIn(state) {
  const { stage, panel } = present(state);
  const { table, firer, target } = state.shot;
  const ends = [firer, target].map(({ unit, model }) => table.units[unit].models[model]);
  return [stage.terrain, stage.view.viewpoint, stage.scale, stage.mat, ends, panel.weapon];
}

const arms = {
  weapons: [
    ...["A", "B", "C", "D", "E"].map((name, index) => ({
      ...findWeapon("Mortar", OUR_WEAPONS),
      name,
      maxRange: 30 + 20 * index,
    })),
    { ...findWeapon("Rifle", OUR_WEAPONS), name: "Musket", maxRange: 18 },
  ],
  deck: { ...OUR_DECK, cards: [{ text: "Misfire" }] },
};
const MORE = {
  "weak-spot": { weakSpot: "depth" },
  retry: { likes: [20, 40, 50].map((distance) => ({ distance, angle: 9, hidden: true })) },
};
const CHANGES = [
  { scale: 15, ownWeapons: false },
  { theme: "fantasy", size: { width: 48, depth: 48 } },
  { weapon: "Trebuchet", mat: "snow" },
  { weapon: "", ownWeapons: true },
];

test.each(["round", "daily", "challenge", "weak-spot", "retry", "battle", "ranging-in", "in-or-out"])(
  "every shot of %s reopens as it was seen, from an exported record, with no settings and no armoury",
  (drill) => {
    let state = begin(drill, { ownWeapons: true }, "id", arms, undefined, MORE[drill]);
    const seen = [];
    while (state.saved.step !== "ended") {
      state = play(state, { type: "chooseTarget", unit: 6 + (seen.length % 5) });
      seen.push(sceneIn(state));
      const answer = state.rules.calls ? call("in") : fire(distanceIn(state) + 1.2);
      state = play(state, answer, "goOn", settle(CHANGES[seen.length % 4]), "nextShot");
    }
    const [round] = readRecordCsv(writeRecordCsv({ rounds: [state.saved], damaged: [] }), 0).value.rounds;
    const again = round.shots.map((shot) => reopen(round, shot).value);
    expect(again.map(sceneIn)).toEqual(seen);
    for (const [index, shown] of again.entries()) {
      expect(present(shown).panel).toMatchObject({ step: "measured", story: [] });
      expect(present(shown).panel.measurement.distance).toContain(
        round.shots[index].distance.toFixed(1).slice(0, 2),
      );
      expect(play(shown, "nextShot")).toBe(shown);
    }
  },
);

test("a shot that cannot be reopened says why", () => {
  const { saved } = finished(begin());
  const [shot] = saved.shots;
  expect(shot.deal.length).toBeLessThan(25);
  const changes = [
    { sealed: true },
    { withheld: true },
    { deal: undefined },
    { deal: "=1+1" },
    { distance: 1 },
    { deal: '{"layout":"0"}' },
  ];
  expect(changes.map((change) => reopen(saved, { ...shot, ...change }).problem)).toEqual(
    [
      /sealed/,
      /not been measured/,
      /without its table/,
      /without its table/,
      /has changed/,
      /has changed/,
    ].map((words) => expect.stringMatching(words)),
  );
});

test("a shot on a saved table reopens until that table is changed", async () => {
  const rulesFor = async (table) =>
    (
      await drillFile("table")(
        { subject: "a" },
        { savedTable: async () => read(table), gunnery: async (id) => games[id].gunnery },
      )
    ).value;
  const rules = await rulesFor(OPENING_TABLE);
  const { saved } = finished(begin("table", {}, "id", {}, rules, { subject: "a" }));
  const changed = await rulesFor({ ...OPENING_TABLE, units: OPENING_TABLE.units.slice(0, 2) });
  expect(saved.shots.map((shot) => reopen(saved, shot, rules).ok)).toEqual(Array(10).fill(true));
  expect(saved.shots.map((shot) => reopen(saved, shot, changed).ok)).toEqual(Array(10).fill(false));
});
