import fc from "fast-check";
import { expect, test } from "vitest";
import { genericBatteries } from "../../../../src/coach/dealer/guns";
import { CONTEST_FORMAT } from "../../../../src/modes/club/formats/contest-record";
import { back, forward } from "../../../../src/modes/club/play/contest/clicker";
import { phoneView } from "../../../../src/modes/club/play/contest/phone-view";
import { roomNames } from "../../../../src/modes/club/play/contest/players";
import { weaponOfShot } from "../../../../src/modes/club/play/contest/shots";
import { standings } from "../../../../src/modes/club/play/contest/standings";
import { askOf } from "../../../../src/modes/club/play/contest/state";
import { afterScreen } from "../../../../src/modes/club/play/projector-hosts";
import { unit } from "../../../../src/systems/opening-table";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import {
  AGAIN,
  add,
  gunneryOf,
  LAND,
  lock,
  MEASURE,
  NEXT,
  play,
  present,
  RANGE,
  round,
  started,
  step,
  write,
} from "./hosting";

const [UNDO, WIPE, FINISH] = ["undo", "startOver", "finish"].map((type) => ({ type }));
const remove = (player) => ({ type: "removePlayer", player });
const show = (showing) => ({ type: "show", showing });
const panelOf = (state, lengths?) => present(state, lengths).panel;
const totals = (state) => standings(state).map(({ name, total }) => `${name} ${total}`);
const reloaded = (state) => ({
  ...state,
  ...CONTEST_FORMAT.read(JSON.parse(JSON.stringify(CONTEST_FORMAT.write(state)))).value,
});

test("a small table gives each pair once, either way round and through a reload, and then says so", () => {
  const mob = unit("Mob", "red", "Mortar", "rifleman", [
    [10, 25, 0],
    [20, 30, 0],
    [30, 20, 0],
  ]);
  let state = started(["Ann", "Bo"], { ...RANGE, units: [RANGE.units[0], mob] });
  for (let shot = 0; shot < 3; shot += 1) state = step(reloaded(play(round("20", "30"), state)), NEXT);
  expect(new Set(state.rounds.map(({ distance }) => distance)).size).toBe(3);
  expect(panelOf(state)).toMatchObject({
    step: "measured",
    refusal: expect.stringContaining("has been measured"),
  });
  expect(panelOf(play([{ type: "chooseTable", table: null }, NEXT], state)).step).toBe("guessing");
});

test("any run of deletions and replacements can be undone", () => {
  const before = play(
    [...round("20", "21", "22", "23"), ...AGAIN, lock("19"), lock("18"), { type: "retire", player: 3 }],
    started(["Ann", "Bo", "Cy", "Di"]),
  );
  const player = fc.nat(3);
  const change = fc.oneof(
    player.map(remove),
    player.map((at) => ({ type: "retype", player: at })),
    fc.record({ type: fc.constant("renamePlayer"), player, name: fc.constantFrom("Ann", "Ed", "Flo") }),
    fc.constant(WIPE),
  );
  const facts = (state) => [state.players, state.retired, totals(state), panelOf(state).rows];
  fc.assert(
    fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
      expect(facts(play([...changes, ...changes.map(() => UNDO)], before))).toEqual(facts(before));
    }),
    { numRuns: 150 },
  );
});

test("undo keeps the play since, and a masked guess that was typed over comes back", () => {
  const without = play(
    [...round("20", "21", "22"), remove(1), ...AGAIN, ...round("20", "20")],
    started(["Ann", "Bo", "Cy"]),
  );
  expect(panelOf(without).undo).toBe("Undo removing Bo");
  expect(totals(step(without, UNDO))).toEqual(["Ann 200", "Cy 160", "Bo 80"]);
  expect(play([WIPE, add("Di"), UNDO], without).players).toEqual(["Ann", "Cy", "Di"]);
  expect(
    play([lock("19"), write(0, "3"), UNDO, LAND, MEASURE], started(["Ann", "Bo"])).rounds[0].guesses[0],
  ).toBe(19);
});

test("a second Lock in changes nothing, and Start keeps a name that is typed", () => {
  const once = step(started(["Ann", "Bo"]), { ...lock("19"), player: 0 });
  expect(step(once, { ...lock("25"), player: 0 }).shot).toEqual(once.shot);
  const start = (name) => play([add("Ann"), add("Bo"), { type: "start", name }]);
  expect(panelOf(start("Cy"))).toMatchObject({ step: "guessing", players: ["Ann", "Bo", "Cy"] });
  expect(panelOf(start("ann"))).toMatchObject({ step: "setUp", refusal: expect.stringContaining("already") });
});

test("a clicker runs a contest to its podium, and looks back", () => {
  const click = (state, key = forward) => step(state, key(panelOf(state)));
  let state = play([{ type: "chooseLength", length: 2 }], started(["Ann", "Bo"], null));
  expect(forward(panelOf(step(state, lock("20"))))).toBeNull();
  state = click(click(click(play([lock("20"), lock("30")], state))));
  expect(panelOf(state).screen.poster.kind).toBe("leaderboard");
  state = click(click(click(play([lock("25"), lock("35")], click(state)))));
  expect(panelOf(state).screen.poster.kind).toBe("podium");
  expect(step(state, NEXT).shot).toBe(state.shot);
  const first = panelOf(click(click(reloaded(state), back), back));
  expect(first.screen.caption).toMatchObject({
    progress: "Round 1 of 2",
    heading: `True distance ${INCHES.distance(state.rounds[0].distance)}`,
  });
  expect(first.screen.stage.labels.map(({ text }) => text)).toContain("Bo 30.0″");
});

test("the working comes at Measure on a dealt table, and at the finish on one table", () => {
  expect(panelOf(play(round("20", "30"), started(["Ann", "Bo"], null))).screen.caption.text).toMatch(
    /across.*deep/,
  );
  const own = play(round("20", "30"), started(["Ann", "Bo"]));
  expect(JSON.stringify(panelOf(own))).not.toContain("across");
  expect(panelOf(play([FINISH, show(0)], own)).working.words.deep).toContain("deep");
  expect(play([...AGAIN, show(0)], own).showing).toBeNull();
});

test("a cannon's contest scores the estimate, under markers", () => {
  const weapon = gunneryOf("fantasy")
    .weapons({})
    .find(({ blast }) => blast === null);
  const state = reloaded(
    play(
      [
        { type: "chooseSystem", system: "fantasy" },
        { type: "chooseWeapon", weapon },
      ],
      started(["Ann", "Bo"], null),
    ),
  );
  expect(panelOf(state).screen.caption.text).toContain("your estimate");
  expect(panelOf(play([lock("20"), LAND], state)).screen.caption.text).toBe(
    `${weapon.name}. All the markers are down.`,
  );
  const { distance } = play([lock("20"), LAND, MEASURE], state).rounds[0];
  expect(totals(play([lock(distance), LAND, MEASURE], state))[0]).toBe("Ann 100");
});

const dealtShots = (from) =>
  Array.from({ length: 20 })
    .reduce((states) => [...states, step(states.at(-1), { type: "anotherShot" })], [from])
    .map(reloaded);

test.each(gunneryOf("fantasy").variants)("Warhammer's $name deals its own weapons", ({ name, facts }) => {
  const chosen = step(started(["Ann", "Bo"], null), {
    type: "chooseSystem",
    system: "fantasy",
    variant: name,
  });
  for (const state of dealtShots(chosen)) {
    const { name: weapon, blast } = weaponOfShot(state.shot, state);
    expect(panelOf(state).variant).toBe(name);
    expect(state.shot.table).toMatchObject(facts);
    expect(gunneryOf("fantasy").weapons(facts)).toContainEqual(
      expect.objectContaining({ name: weapon, blast }),
    );
  }
});

test("every generic gun is named, and lands its own template", () => {
  const generic = genericBatteries({ gunnery: gunneryOf("cards") });
  const fired = dealtShots(started(["Ann", "Bo"], null)).map(
    (state) => panelOf(play([lock("20"), LAND], state)).screen.caption.text.split(". ")[0],
  );
  expect(new Set(fired)).toEqual(
    new Set(generic.map(({ weapon }) => `${weapon.name}, ${INCHES.size(weapon.blast)} blast`)),
  );
});

const withPhones = (table = RANGE) =>
  play([add("Ann", "a"), add("Bo", "b"), add("Cy"), { type: "chooseTable", table }, NEXT]);
const phoneIn = (state, seat, inches, ask = askOf(state)) =>
  step(state, { type: "phoneIn", seat, ask, inches });
const viewOf = (state, seat, lengths = INCHES) => phoneView({ ...state, gunneryOf }, seat, lengths, 0);

test("a phone answers once, for its own seat and the shot that it was asked", () => {
  const state = withPhones();
  expect(panelOf(state).turn).toBe(2);
  expect(phoneIn(state, "a", 19, askOf(state) + 1).shot).toBe(state.shot);
  expect(phoneIn(state, "stranger", 19).shot).toBe(state.shot);
  const done = play([lock("20"), LAND, MEASURE], phoneIn(phoneIn(state, "a", 19), "a", 30));
  expect(done.rounds[0].guesses).toEqual([19, null, 20]);
  expect(viewOf(done, "a")).toMatchObject({
    miss: "Your 19.0″ was 1.0″ short.",
    score: 80,
    place: "2nd of 3",
  });
  expect(viewOf(step(done, remove(0)), "a")).toBeNull();
  expect(viewOf(step(done, remove(0)), "b").name).toBe("Bo");
});

test("until Measure a phone's view is the same whatever the distance and the other guesses", () => {
  const moved = {
    ...RANGE,
    units: [RANGE.units[0], unit("Enemy", "red", "Rifle", "rifleman", [[30, 30, 0]])],
  };
  const views = (table, other) => {
    const guessing = phoneIn(withPhones(table), "b", other);
    const locked = phoneIn(guessing, "a", 19);
    return [guessing, locked, step(locked, LAND)].map((state) => viewOf(state, "a"));
  };
  expect(views(moved, 11)).toEqual(views(RANGE, 33));
});

test("the countdown lands what is in, or closes only the phones while the host types a list", () => {
  const timed = phoneIn(
    play(
      [
        { type: "chooseSeconds", seconds: 30 },
        { type: "startClock", now: 1000 },
      ],
      withPhones(),
    ),
    "a",
    19,
  );
  const timeUp = { type: "timeUp", ask: askOf(timed) };
  expect(panelOf(reloaded(timed)).screen.endsAt).toBe(31_000);
  expect(panelOf(step(timed, timeUp)).step).toBe("landed");
  const listed = play([{ type: "chooseEntry", entry: "list" }, timeUp], timed);
  expect(panelOf(listed).rows.map(({ state }) => state)).toEqual(["masked", "out", "waiting"]);
});

test("no inch shows in centimetres", () => {
  let state = withPhones(null);
  for (const action of [lock("20"), LAND, MEASURE, FINISH, show(0)]) {
    state = step(state, action);
    expect(JSON.stringify([panelOf(state, CENTIMETRES), viewOf(state, "a", CENTIMETRES)])).not.toMatch(
      /″|inch/,
    );
  }
});

test("long names that start alike get a letter each", () => {
  expect(roomNames(["Christopher A. Robinson", "Bo", "Christopher B. Robinson", "Bartholomew"])).toEqual([
    "A: Christopher A. Robinson",
    "Bo",
    "C: Christopher B. Robinson",
    "Bartholomew",
  ]);
});

test("a second tab gets the projector only while it is idle", () => {
  const mine = afterScreen({ owner: null, showing: null }, "first", false);
  expect([afterScreen(mine, "second", false), afterScreen(mine, "second", true)]).toEqual([null, null]);
  const lent = afterScreen(afterScreen(mine, "first", true), "second", false);
  expect([lent.showing, afterScreen(lent, "first", false).showing]).toEqual(["second", "first"]);
});

test("a name that ends in a full stop gets no second one", () => {
  const state = play(round("20", "30"), started(["Dave B.", "Bo"]));
  expect(panelOf(state).screen.caption.text).toBe("Closest: Dave B.");
});
