import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../../src/chance/random";
import READY_MADE, { MILL_WOOD } from "../../../../src/systems/lhy/ready-made";
import { MORTAR_TYPES } from "../../../../src/systems/lhy/rules/mortars";
import lhy from "../../../../src/systems/lhy/system";
import { hexIsOnTable, hexLabel, parseHexLabel } from "../../../../src/table/hexes";
import { MIDDLE, tableOf } from "../rules/board";
import {
  aimAt,
  dice,
  forceOf,
  inHand,
  mortar,
  named,
  observer,
  panelOf,
  play,
  present,
  stageOf,
  start,
} from "./playing";

const [FAR, FAR_RIGHT, NEAR_RIGHT, NEAR, NEAR_LEFT, FAR_LEFT] = [0, 1, 2, 3, 4, 5].map((direction) => ({
  type: "move",
  direction,
}));
const refusalOf = (...actions) => panelOf(play(start(), ...actions)).refusal;
const where = (state, name) => hexLabel(forceOf(state, name).hex);
const counters = (state) => stageOf(state).counters.map(({ lines }) => lines.join(" "));

/** A Primary marker on the wood, and a Secondary one on the forward section. */
const SHORT_ROUND = ["request", dice(4)];

describe("a request", () => {
  test.each([
    ["Lorry", [], /neither a leader/],
    ["2nd squad", [], /is Disrupted/],
    ["B Company gunners", [], /only to its own company/],
    ["Feldwebel", [], /Assault hex/],
    ["Flank squad", [], /leader within 2 hexes/],
    ["Leutnant", [aimAt("K3")], /no line of sight/],
    ["Leutnant", [aimAt("K6")], /friendly non-vehicular/],
    ["1st squad", [aimAt("K10")], /friendly non-vehicular/],
  ])("by %s is refused with its rule", (name, aim, reason) => {
    const refusal = refusalOf(observer(name), aim, "request");
    expect(refusal).toMatch(reason);
    expect(refusal).toMatch(/\(11\.4\.4/);
  });

  test("of another company may go to the battalion's platoon", () => {
    expect(refusalOf(observer("B Company gunners"), mortar("platoon81"), aimAt("K5"), "request")).toBeNull();
  });

  test("is barred once the unit has moved, or its vehicle has", () => {
    expect(refusalOf(inHand("Leutnant"), FAR, observer("Leutnant"), "request")).toMatch(/has acted/);
    expect(refusalOf(observer("3rd squad"), aimAt("M8"), "request")).toBeNull();
    expect(refusalOf(inHand("Lorry"), FAR, observer("3rd squad"), aimAt("M8"), "request")).toMatch(
      /moving vehicle/,
    );
  });

  test("for Fire on My Position rolls against Cohesion, and a failure leaves the mortar ready", () => {
    const asked = play(start(), observer("Feldwebel"), { type: "setOnMyPosition", on: true });
    expect(panelOf(asked).forecast.headlines[0]).toContain("70.0%");
    expect(play(asked, "request", dice(8)).game).toBe(asked.game);
    const granted = play(asked, "request", dice(7), dice(9), "advance", dice(5, 1));
    // The wooden ruin covers the defender, and not the squad that is assaulting it.
    const totals = panelOf(granted).working.flatMap(({ rows = [] }) => rows.filter(({ total }) => total));
    expect(totals.map(({ value }) => value)).toEqual(["5", "7"]);
  });

  test("through an orchard rolls for its first marker too", () => {
    const hindered = play(start(), aimAt("R5"), "request");
    expect(panelOf(hindered).wanted.name).toBe("Marker 1 of 2");
    expect(panelOf(play(start(), "request")).wanted.name).toBe("Marker 2 of 2");
  });
});

test("markers show on the table as they land, and one in the pond is lost", () => {
  const falling = play(start(), mortar("platoon81"), "request", dice(4), dice(5), dice(10));
  expect(counters(falling)).toEqual(expect.arrayContaining(["Pri ×2 +3", "Sec −2"]));
  expect(panelOf(falling).news).toContain("Lost: 1 marker.");
  expect(play(falling, "undo").game.markers).toEqual([]);
});

test("the app's dice bring the markers down one after another", () => {
  const fired = play(lhy.init(MILL_WOOD, seeded(2)), mortar("platoon81"), "request");
  const { arcs, cue } = stageOf(fired);
  const starts = arcs.map(({ timing }) => timing.start);
  expect(new Set(starts).size).toBe(6);
  expect(cue.seconds).toBeGreaterThan(Math.max(...starts));
  const landings = stageOf(fired).counters.flatMap(({ timing }) => timing?.start ?? []);
  expect(new Set(landings).size).toBe(fired.game.markers.length);
});

test("a mission's modifier can take a marker below the limit, and it is not placed", () => {
  const fired = play(start(), { type: "setMissionModifier", value: -3 }, SHORT_ROUND);
  expect(fired.game.markers.map(({ hex }) => hexLabel(hex))).toEqual(["K5"]);
  expect(panelOf(fired).working[1].verdicts[0]).toContain("below −4");
});

test("the forecast warns of a target that would take no marker or no harm", () => {
  const headlines = (...actions) => panelOf(play(start(), ...actions)).forecast.headlines;
  expect(headlines(aimAt("J5"))[0]).toBe("A marker on J5 is lost in the water (11.4.11).");
  expect(headlines({ type: "setMissionModifier", value: -4 }, mortar("under60"), aimAt("H4"))[0]).toMatch(
    /below −4/,
  );
  expect(headlines(aimAt("H4"))[0]).toBe("Mortars cannot harm a Fortified Position.");
  // The free marker hits on a 10, and so does the second when it is on target.
  expect(headlines(aimAt("L5"))[0]).toBe(`T-34: ${(100 * (1 - 0.9 * 0.96)).toFixed(1)}% hit.`);
});

test("a unit that turns Heroic has Cohesion 8, unless it had a figure of its own", () => {
  const after = (...changes) =>
    forceOf(
      play(
        start(),
        inHand("1st squad"),
        changes.map((facts) => ({ type: "amend", facts })),
      ),
      "1st squad",
    ).cohesion;
  expect(after({ heroic: true })).toBe(8);
  expect(after({ heroic: true }, { heroic: false })).toBe(6);
  expect(after({ cohesion: 5 }, { heroic: true })).toBe(5);
});

test("many like counters in a hex are shown as one", () => {
  const stack = (count) => start(tableOf(Array(count).fill({ hex: MIDDLE, disrupted: true })));
  expect(counters(stack(2))).toEqual(["Disrupted", "Disrupted"]);
  expect(counters(stack(5))).toEqual(["Disrupted ×5"]);
});

describe("impact hexes", () => {
  const shelled = play(start(), SHORT_ROUND);
  const answers = (name) => panelOf(play(shelled, inHand(name))).freedoms.map(({ answer }) => answer);

  test("say what a unit may do", () => {
    expect(answers("Rifle squad")).toEqual([
      "No",
      "No",
      "No marker bars its way",
      expect.stringMatching(/^Only by withdrawing/),
      "No",
    ]);
    expect(answers("Forward section")).toEqual([
      "Yes",
      "Suppressed: −1 to its fire",
      "Not K5",
      expect.stringContaining("no TEM"),
      "Suppressed: +1 to its die",
    ]);
  });

  test("let a tank in, and nobody on foot in or out", () => {
    expect(where(play(shelled, inHand("T-34"), FAR_LEFT), "T-34")).toBe("K5");
    expect(panelOf(play(shelled, inHand("Forward section"), FAR)).refusal).toMatch(/may not enter/);
    expect(panelOf(play(shelled, inHand("Rifle squad"), FAR)).refusal).toMatch(/only by withdrawing/);
  });

  test("attack a unit that leaves without its cover, and one that is Disrupted must withdraw", () => {
    const leaving = play(shelled, inHand("Forward section"), NEAR_RIGHT);
    expect(where(play(leaving, dice(6)), "Forward section")).toBe("L6");
    const hit = play(leaving, dice(7));
    expect(panelOf(hit)).toMatchObject({ step: "withdrawing", name: "Forward section" });
    expect(play(hit, "advance").game).toBe(hit.game);
    const rows = panelOf(hit).refuges.map(({ label }) => label.split(":")[0]);
    expect(rows).toEqual(expect.arrayContaining(["K7", "K10", "J6"]));
    for (const barred of ["K11", "K5", "M6", "L5"]) expect(rows).not.toContain(barred);
    const gone = play(hit, { type: "chooseRefuge", hex: parseHexLabel("K9") }, "fallBack");
    expect([where(gone, "Forward section"), forceOf(gone, "Forward section").disrupted]).toEqual([
      "K9",
      true,
    ]);
    expect(gone.game.markers).toHaveLength(2);
  });

  test("show a leaving unit's dice with the values that they count for", () => {
    expect(panelOf(play(shelled, inHand("Forward section"), NEAR_RIGHT, dice(6))).dice[0].note).toBe("0");
  });

  test("offer a way out that is not itself under fire", () => {
    const panel = panelOf(play(start(), "request", dice(6), inHand("Maxim team"), "withdraw", dice(1)));
    expect(panel.refuges[0].label).toBe("J4: 1 hex, woods, under fire");
    expect(hexLabel(panel.refuge)).toBe("K4");
  });

  test("are eased for a unit that leaves by a leader who stays", () => {
    const squadAfter = (...others) => {
      const units = [{ hex: [10, 5] }, { hex: MIDDLE, side: "red", name: "Squad" }, ...others];
      const leaving = [{ type: "chooseTask", task: "units" }, "withdraw", dice(5)];
      return forceOf(play(start(tableOf(units)), "request", dice(1), leaving), "Squad");
    };
    expect(squadAfter().disrupted).toBe(true);
    expect(squadAfter({ hex: MIDDLE, side: "red", kind: "leader" }).disrupted).toBe(false);
  });

  test("keep a Shocked tank where it is, and say so", () => {
    const panel = panelOf(play(shelled, inHand("T-34"), { type: "amend", facts: { shocked: true } }));
    expect(panel.mayStep).toBe(false);
    expect(panel.freedoms.find(({ label }) => label === "Leave").answer).toBe("Not while Shocked");
  });

  test("let a whole stack withdraw on one attack, each unit to a hex of its own", () => {
    const run = play(shelled, inHand("Maxim team"), { type: "setTogether", on: true }, "withdraw", dice(1));
    expect(run.game.withdrawing).toEqual(["Rifle squad", "Guards squad", "Maxim team"].map(named));
    expect(panelOf(play(run, "fallBack", "fallBack", "fallBack")).advance).toBe("Resolve K6");
  });

  test("are eased for Russians only in the hex that their leader is named to help", () => {
    const reduced = (...help) => forceOf(play(shelled, help, "advance", dice(5)), "Rifle squad").steps === 1;
    expect(reduced()).toBe(true);
    expect(reduced(...inHand("Kapitan"), { type: "help", unit: named("Guards squad") })).toBe(false);
  });
});

test("nobody moves once fire is being resolved, so no unit is attacked twice or slips past it", () => {
  const resolved = play(start(), SHORT_ROUND, "advance", dice(1));
  for (const [name, action] of [
    ["Maxim team", "withdraw"],
    ["Forward section", NEAR],
    ["T-34", FAR_LEFT],
  ]) {
    const tried = play(resolved, inHand(name), action);
    expect([tried.game, tried.underway]).toEqual([resolved.game, null]);
    expect(panelOf(tried)).toMatchObject({
      mayStep: false,
      mayWithdraw: false,
      refusal: expect.stringMatching(/move before/),
    });
  }
});

test("riders go with their vehicle, and are set down when it is destroyed", () => {
  expect(where(play(start(), inHand("Lorry"), NEAR), "3rd squad")).toBe("N12");
  expect(refusalOf(inHand("3rd squad"), NEAR_LEFT)).toMatch(/loaded/);
  const calling = [...observer("Kapitan"), aimAt("M10"), "request", dice(7), dice(7)];
  const hit = play(start(), inHand("Lorry"), FAR_LEFT, FAR, calling, "advance", dice(10, 1));
  expect([forceOf(hit, "Lorry").lost, forceOf(hit, "3rd squad").loaded]).toEqual([true, "no"]);
});

test("riders keep to their own vehicle when it joins another", () => {
  const table = tableOf([
    { hex: [10, 0], kind: "afv", name: "Tank" },
    { hex: MIDDLE, kind: "carrier", name: "Lorry" },
    { hex: MIDDLE, loaded: "stationary", name: "Riders" },
  ]);
  const choose = (unit) => ({ type: "chooseUnit", unit });
  const joined = play(start(table), choose(1), FAR);
  expect(forceOf(play(joined, choose(0), FAR), "Riders").hex).toEqual([10, 0]);
  expect(forceOf(play(joined, FAR), "Riders").hex).toEqual([10, -1]);
});

test("a vehicle that has not moved for a turn has stopped", () => {
  const second = play(start(), inHand("Lorry"), FAR, "advance");
  expect(forceOf(second, "3rd squad").loaded).toBe("moving");
  expect(forceOf(play(second, "advance"), "3rd squad").loaded).toBe("stationary");
});

test("a unit that enters an enemy's hex assaults it", () => {
  expect(forceOf(play(start(), inHand("Forward section"), FAR_RIGHT), "Forward section").assaulting).toBe(
    true,
  );
});

test("a mortar that fires in turn 1 is ready for turn 3 at the earliest", () => {
  const resolving = play(start(), SHORT_ROUND, "advance", dice(1));
  expect(panelOf(play(resolving, observer("Leutnant"), mortar("under60"), "request")).refusal).toMatch(
    /next turn/,
  );
  const second = play(resolving, "advance", dice(1), "advance", observer("Leutnant"));
  expect([second.game.turn, second.game.markers]).toEqual([2, []]);
  expect(panelOf(second).forbidden).toMatch(/has not recovered/);
  expect(panelOf(play(second, "advance", dice(5), observer("Leutnant"))).forbidden).toMatch(
    /has not recovered/,
  );
  expect(panelOf(play(second, "advance", dice(4), observer("Leutnant"))).forbidden).toBeNull();
});

describe("the house rule", () => {
  const guessing = { ...MILL_WOOD, guessedRange: true };
  const guess = (inches) => play(start(guessing), { type: "request", guess: inches });

  test("shows the same panel wherever the target stands, and no grid", () => {
    const nearer = {
      ...guessing,
      units: guessing.units.map((unit) =>
        unit.name === "Rifle squad"
          ? { ...unit, models: unit.models.map((model) => ({ ...model, y: model.y - 12 })) }
          : unit,
      ),
    };
    expect(panelOf(start(nearer))).toEqual(panelOf(start(guessing)));
    for (const state of [start(guessing), play(start(guessing), inHand("Rifle squad"))]) {
      expect(stageOf(state)).toMatchObject({ hexes: undefined, hexHighlights: [] });
      expect(stageOf(state).lines).toBeUndefined();
      expect(JSON.stringify(panelOf(state))).not.toMatch(/\b[A-U]\d+\b|%/);
    }
  });

  test("drops the fire where the guess ends, friends or not, and keeps the distance for Measure", () => {
    const short = play(guess(16), dice(9));
    expect(panelOf(short).news[0]).toBe("Your guess of 16.0″ ends in K6: not the target’s hex, K5.");
    expect(short.game.markers.map(({ hex }) => hexLabel(hex))).toEqual(["K6", "K6"]);
    expect(JSON.stringify(panelOf(short))).not.toContain("20.0″");
    expect(panelOf(play(short, "measure")).news.at(-1)).toContain("20.0″");
    const next = play(short, "measure", observer("Leutnant"));
    expect([stageOf(next).tapes, stageOf(next).hexes]).toEqual([undefined, undefined]);
    expect([counters(short), counters(next)].map((all) => all.join().includes("Pri"))).toEqual([true, false]);
    expect(JSON.stringify(panelOf(next))).not.toMatch(/\b[A-U]\d+\b|″/);
  });

  test("does not let a locked guess be called off, though its dice can be typed again", () => {
    const locked = play(start(guessing), mortar("platoon81"), { type: "request", guess: 16 });
    expect(panelOf(locked).mayUndo).toBe(false);
    expect(panelOf(play(locked, dice(9), "undo", "undo"))).toEqual(panelOf(locked));
    const fired = play(guess(16), dice(9));
    expect(play(fired, "undo", observer("Leutnant"), "undo").game).toBe(fired.game);
  });

  test("shows no grid, label or earlier marker anywhere but with a locked guess", () => {
    const own = [{ type: "setOnMyPosition", on: true }, "request", dice(7), dice(2)];
    const smoke = [
      mortar("section60"),
      { type: "chooseAmmo", ammo: "smoke" },
      { type: "request", guess: 9 },
      dice(8),
      dice(8),
    ];
    const shelled = play(guess(20), dice(9), observer("Leutnant"), smoke);
    expect(stageOf(shelled).smoke).toHaveLength(1);
    for (const [from, actions] of [
      [start(guessing), [...own, "undo"]],
      [start(guessing), [...own, "advance", dice(1), "undo", "undo"]],
      [shelled, [...observer("Leutnant"), ...inHand("Maxim team"), "withdraw", dice(1, 1), "fallBack"]],
      [shelled, ["advance", dice(1, 1), "advance", ...observer("Leutnant")]],
    ]) {
      let state = from;
      for (const action of actions) {
        state = play(state, action);
        expect(stageOf(state)).toMatchObject({ hexes: undefined, hexHighlights: [], smoke: [] });
        expect(counters(state).join()).not.toMatch(state.underway ? /Smoke/ : /Smoke|Pri|Sec/);
        expect(JSON.stringify(panelOf(state))).not.toMatch(/\b[A-U]\d+\b|\d hex/);
      }
    }
  });

  test("is on from the start of its ready-made table, where every enemy is in sight", () => {
    const state = start(READY_MADE.find(({ guessedRange }) => guessedRange));
    expect(stageOf(state).hexes).toBeUndefined();
    for (const unit of [2, 3, 4, 5])
      expect(panelOf(play(state, { type: "chooseTarget", unit })).forbidden).toBeNull();
  });

  test("says that it needs an enemy", () => {
    const alone = start({ ...guessing, units: guessing.units.filter(({ side }) => side === "blue") });
    expect(panelOf(alone).forbidden).toMatch(/needs an enemy/);
    expect(panelOf(play(alone, "request")).refusal).toMatch(/needs an enemy/);
  });

  test("counts a hex out of sight as hindered, and a point off the table wastes the action", () => {
    expect(panelOf(guess(24)).wanted.name).toBe("Marker 1 of 2");
    expect(guess(50).game).toMatchObject({ markers: [], mortars: { blue: { section81: "fired" } } });
  });
});

test("any run of actions leaves a sound game, replays from its seed, and can be taken back", () => {
  const unit = fc.nat(MILL_WOOD.units.length - 1);
  const action = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.constantFrom("request", "advance", "withdraw", "fallBack").map((type) => ({ type })),
    },
    fc.record({ type: fc.constantFrom("chooseObserver", "chooseTarget", "chooseUnit"), unit }),
    fc.record({ type: fc.constant("chooseMortar"), mortar: fc.constantFrom(...MORTAR_TYPES) }),
    fc.record({ type: fc.constant("chooseTask"), task: fc.constantFrom("fire", "units") }),
    fc.record({ type: fc.constantFrom("setTogether", "setOnMyPosition"), on: fc.boolean() }),
    fc.constantFrom(FAR, FAR_RIGHT, NEAR_RIGHT, NEAR, NEAR_LEFT, FAR_LEFT),
  );
  fc.assert(
    fc.property(fc.nat(), fc.array(action, { minLength: 10, maxLength: 40 }), (seed, actions) => {
      const begin = () => lhy.init(MILL_WOOD, seeded(seed));
      const end = actions.reduce((state, each) => {
        const next = lhy.step(state, each);
        expect(JSON.stringify(panelOf(next))).not.toMatch(/undefined|NaN/);
        return next;
      }, begin());
      expect(end.game.forces.every(({ hex }) => hexIsOnTable(end.game.grid, hex))).toBe(true);
      expect(present(play(begin(), actions))).toEqual(present(end));
      expect(play(end, Array(actions.length).fill("undo")).game).toEqual(begin().game);
    }),
    { numRuns: 40 },
  );
});
