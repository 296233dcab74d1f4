import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sumOf } from "../../../../src/activity/working/sum";
import { chanceFrom, seeded } from "../../../../src/chance/random";
import { COURSE_FORMAT, METHODS, PARTS } from "../../../../src/modes/practice/learn/formats/course";
import { changeWords } from "../../../../src/modes/practice/learn/play/change";
import { eyeOrSum } from "../../../../src/modes/practice/learn/play/eye-or-sum";
import { LESSONS } from "../../../../src/modes/practice/learn/play/lessons";
import { isDone, merged, nextPart, passedAfter } from "../../../../src/modes/practice/learn/play/marks";
import { guessing, present } from "../../../../src/modes/practice/learn/play/present";
import { exerciseAt, step } from "../../../../src/modes/practice/learn/play/step";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { along, distanceBetween } from "../../../../src/table/plane";
import { isOnTable } from "../../../../src/table/table";

const UNITS = [INCHES, CENTIMETRES];
const begun = (part, seed = "a", course = { runs: {} }) =>
  [
    { type: "begin", seed },
    { type: "show", showing: null },
  ].reduce((now, action) => step(now, part, action), course);
const shown = (course, part, lengths = INCHES) => present(course, part, course.runs[part], lengths);

/** `player` is given the exercise, and answers in inches. */
function answered(course, part, player, times = 1, lengths = INCHES) {
  let now = course;
  for (let turn = 0; turn < times; turn += 1) {
    const count = now.runs[part].answers.length;
    now = step(now, part, { type: "next", count });
    const guess = player(exerciseAt(part, now.runs[part], count, lengths));
    now = step(now, part, { type: "answer", guess, units: lengths.name, count });
  }
  return now;
}
const exact = ({ distance }) => distance;
const withMisses = (percents) =>
  percents.map((off) => ({ guess: 20 + off / 5, distance: 20, units: "inches" }));

describe.each(METHODS)("the lesson %s", (method) => {
  test.each(UNITS)("in $name, an accurate player passes it, and no constant answer ever would", (lengths) => {
    const chance = chanceFrom(seeded(method));
    const accurate = ({ distance }) => distance * chance.uniform(0.93, 1.07);
    const course = answered(begun(method), method, accurate, 30, lengths);
    const { answers } = course.runs[method];
    expect(passedAfter(answers)).toBe(8);
    // What is dealt does not depend on the guesses, so these are the tables that a constant answer would meet.
    for (let guess = 5; guess < 72; guess += 0.25)
      expect(passedAfter(answers.map((answer) => ({ ...answer, guess })))).toBeNull();
    expect(
      isDone(
        answered(begun(method, "b"), method, () => 24, 12, lengths),
        method,
      ),
    ).toBe(false);
  });

  test.each(UNITS)(
    "in $name, its aids fade, its models are on the table, and it speaks of no other unit",
    (lengths) => {
      let course = step({ runs: {} }, method, { type: "begin", seed: "a" });
      const said = [];
      for (let showing = 0; showing < 4; showing += 1)
        said.push(shown(step(course, method, { type: "show", showing }), method, lengths));
      const drawn = [];
      for (let count = 0; count < 12; count += 1) {
        course = answered(course, method, exact, 1, lengths);
        said.push(shown(course, method, lengths));
        const next = shown(step(course, method, { type: "next", count: count + 1 }), method, lengths);
        said.push(next);
        drawn.push(next.stage.lines.length + next.stage.rings.length);
        expect(next.stage.figures.every((figure) => isOnTable(next.stage.size, figure))).toBe(true);
      }
      expect(drawn[0]).toBeGreaterThan(drawn[1]);
      expect(drawn[2]).toBeGreaterThan(0);
      expect(Math.max(...drawn.slice(3))).toBe(0);
      const words = JSON.stringify(
        said.map(({ panel, stage }) => [panel, stage.labels.map(({ text }) => text)]),
      );
      expect(words).not.toMatch(lengths === INCHES ? /\scm|NaN|undefined/ : /″|NaN|undefined|\.\d\d\scm/);
    },
  );

  test("the example's last step ends on the distance that its words reach", () => {
    const course = step(begun(method), method, { type: "show", showing: 9 });
    const reached = { halves: 34.8, depth: 34.8, diagonal: 28.8, bases: 17, measured: 20.8, fall: 30 }[
      method
    ];
    expect(shown(course, method).stage.labels.map(({ text }) => text)).toContain(
      `True ${reached.toFixed(1)}″`,
    );
  });
});

test.each(PARTS)("before the answer, %s shows the same panel and markings wherever the target is", (part) => {
  const run = begun(part).runs[part];
  for (const aids of ["all", "some", "none"]) {
    const exercise = exerciseAt(part, run, 0, INCHES);
    const further = (model) => ({ ...model, ...along(model, exercise.line.direction, 1.7) });
    const units = exercise.table.units.with(1, {
      ...exercise.table.units[1],
      models: exercise.table.units[1].models.map(further),
    });
    const table = { ...exercise.table, units };
    const moved = { ...exercise, table, target: further(exercise.target), distance: exercise.distance + 1.7 };
    const [one, other] = [exercise, moved].map((each) => guessing(part, each, aids, INCHES));
    expect(other.panel).toEqual(one.panel);
    expect({ ...other.stage, figures: [] }).toEqual({ ...one.stage, figures: [] });
    expect(one.stage.tapes).toEqual([]);
  }
});

test("the rulers that a lesson draws and tells of are the same for every deal", () => {
  const chance = chanceFrom(seeded(1));
  const [one, other] = [0, 1].map(() => (method) => LESSONS[method].deal(chance, INCHES).aids);
  for (const method of ["halves", "depth"]) expect(one(method)).toEqual(other(method));
  expect(one("diagonal").none).toEqual(other("diagonal").none);
});

test("in the fall of shot, calling the last range again never comes within the mark", () => {
  const again = ({ layout, line }) => distanceBetween(line.start, layout.aids.none.templates[0].at);
  const { answers } = answered(begun("fall"), "fall", again, 40).runs.fall;
  expect(Math.min(...answers.map(({ guess, distance }) => Math.abs(guess / distance - 1)))).toBeGreaterThan(
    0.1,
  );
});

test("four of the last five unaided answers pass, aided ones count for nothing, and a pass is kept", () => {
  const after = (...unaided) => passedAfter(withMisses([0, 0, 0, 0, ...unaided]));
  expect(after(0, 0, 0)).toBeNull();
  expect(after(10, -10, 0, 0)).toBe(8);
  expect(after(0, 10.1, 0, 0, 0)).toBe(9);
  expect(after(0, 20, 0, 20, 0, 0)).toBeNull();
  expect(after(0, 0, 0, 0, 30, 30, 30)).toBe(8);
});

test("the diagonal says whether the eye or the sum went wrong", () => {
  const sum = sumOf({ x: 0, y: 0 }, { x: 18, y: 24 }, "y", 1.2);
  const said = (across, deep, guess) => eyeOrSum({ guess, legs: { across, deep } }, sum, INCHES);
  expect(said(18, 24, 29)).toBe("Your eye was good. Your sum was sound.");
  expect(said(18, 18, 24)).toBe("Your eye was 6″ short in depth. Your sum was sound.");
  expect(said(18, 24, 42)).toBe(
    "Your eye was good. Your sum slipped: your own two sides, less the base, make 29″.",
  );
});

test("a gain is claimed only where the intervals do not overlap", () => {
  const words = (before, after) =>
    changeWords({ runs: { before: { answers: withMisses(before) }, after: { answers: withMisses(after) } } });
  const wide = [5, 12, 14, 15, 16, 18, 20, 22, 25, 40];
  expect(words(wide, [0, 1, 2, 3, 4, 5, 6, 7, 11, 30])).toMatch(/^You have improved.*17% off \(12–25%\)/);
  expect(words(wide, [0, 1, 2, 3, 4, 5, 6, 7, 13, 30])).toMatch(/^Before.*overlap/);
  expect(words(wide, [0, 1, 2])).toBeNull();
});

test("the course runs from the check before, through the lessons, to the check after", () => {
  let course = { runs: {} };
  const order = [];
  for (let part = nextPart(course); part; part = nextPart(course, part)) {
    order.push(part);
    course = answered(begun(part, "a", course), part, exact, METHODS.includes(part) ? 8 : 10);
    expect(shown(course, part).panel.ending.next?.address).toBe(
      PARTS[order.length] && `#/learn/${PARTS[order.length]}`,
    );
  }
  expect(order).toEqual(PARTS);
  expect(answered(course, "before", exact)).toBe(course);
});

describe("the player's place", () => {
  const course = answered(begun("diagonal"), "diagonal", () => 20, 3, CENTIMETRES);

  test("is the same after a reload, and a measured table stays as it was when the unit changes", () => {
    const reloaded = COURSE_FORMAT.read(JSON.parse(JSON.stringify(COURSE_FORMAT.write(course)))).value;
    expect(shown(reloaded, "diagonal", CENTIMETRES)).toEqual(shown(course, "diagonal", CENTIMETRES));
    expect(shown(reloaded, "diagonal").stage.figures).toEqual(
      shown(course, "diagonal", CENTIMETRES).stage.figures,
    );
  });

  test("another tab's late answer, Next or seed changes nothing", () => {
    const late = [
      { type: "answer", guess: 5, units: "inches", count: 2 },
      { type: "answer", guess: 5, units: "inches", count: 3 },
      { type: "next", count: 2 },
      { type: "begin", seed: "other" },
    ];
    for (const action of late) expect(step(course, "diagonal", action)).toBe(course);
  });

  test("a restore never takes away a pass, and adds what is lacking", () => {
    const passed = answered(begun("diagonal", "b"), "diagonal", exact, 8);
    const longer = answered(
      begun(
        "depth",
        "a",
        answered(course, "diagonal", () => 1, 9),
      ),
      "depth",
      exact,
    );
    for (const both of [merged(passed, longer), merged(longer, passed)])
      expect(both.runs).toEqual({ diagonal: passed.runs.diagonal, depth: longer.runs.depth });
  });

  test("version 1 opens", () => {
    const { value } = COURSE_FORMAT.read(JSON.parse(readFileSync("test/frozen/course-1.json", "utf8")));
    expect(value.runs.diagonal.answers[0].legs).toEqual({ across: 18, deep: 20 });
    expect(nextPart(value)).toBe("halves");
  });
});
