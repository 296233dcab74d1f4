import { expect, test } from "vitest";
import { presentCoaching } from "../../../../src/modes/practice/play/progress/coaching";
import { findingWording } from "../../../../src/modes/practice/play/progress/finding-wording";
import { guessPlot, rangePlot } from "../../../../src/modes/practice/play/progress/plots";
import { presentProgress } from "../../../../src/modes/practice/play/progress/progress";
import { presentRecentForm } from "../../../../src/modes/practice/play/progress/recent-form";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { simulateRounds } from "../../../coach/simulated-player";

const withShots = (rounds, change) =>
  rounds.map((round) => ({ ...round, shots: round.shots.map((shot) => ({ ...shot, ...change })) }));
const short = simulateRounds({ shots: 100, bias: { overall: -20 } });

test("with too few shots it says so", () => {
  const { typical, findings, notes } = presentCoaching(short.slice(0, 1), INCHES);
  expect(typical.detail).toBe("It needs 15 rated shots, and you have 10.");
  expect([findings, notes]).toEqual([[], ["The coach looks for a bias from 15 shots on, and has 10."]]);
});

test("an unbiased player has no clear bias", () => {
  expect(presentCoaching(simulateRounds({ shots: 60 }), INCHES).notes).toEqual([
    "No clear bias in your last 60 shots.",
  ]);
});

test.each([
  ["daily", 1],
  ["weak-spot", 1],
  ["battle", 0],
  ["ranging-in", 0],
  ["in-or-out", 0],
])("%s shots give %i findings", (drill, count) => {
  expect(
    presentCoaching(
      short.map((round) => ({ ...round, drill })),
      INCHES,
    ).findings,
  ).toHaveLength(count);
});

test("unrated shots give findings but no typical miss", () => {
  const { typical, findings } = presentCoaching(withShots(short, { rated: false }), INCHES);
  expect([typical.gathered.have, findings.length]).toEqual([0, 1]);
});

test("a summary plots error by range and the latest rounds, but no sealed guess", () => {
  const dots = (rounds) =>
    presentRecentForm(rounds, INCHES).plots.map(({ title, dots }) => [title, dots.length]);
  expect(dots(short)).toEqual([
    ["Error by range", 100],
    ["Your latest rounds", 10],
  ]);
  expect(dots(withShots(short, { sealed: true }))).toEqual([["Your latest rounds", 10]]);
});

test("wild guesses do not stretch a scale past 100% short", () => {
  const [byRange] = presentRecentForm(withShots(short, { guess: 120 }), INCHES).plots;
  expect(byRange.y.ticks[0].label).toBe("−100%");
});

test("the advice undoes the bias", () => {
  expect(findingWording({ cause: "overall", direction: "short", size: -20 }, INCHES).advice).toContain(
    "like 24″, call 30″",
  );
  expect(findingWording({ cause: "hidden", direction: "long", size: 20 }, INCHES).advice).toContain(
    "4″ less on a 24″ guess",
  );
  expect(findingWording({ cause: "overall", direction: "long", size: 150 }, INCHES).advice).toContain(
    "centimetres",
  );
});

test("a change is named only when the intervals do not overlap", () => {
  const play = (...sigmas) =>
    sigmas.flatMap((sigma, at) => simulateRounds({ shots: 50, sigma }, `part ${at}`));
  const trend = (...sigmas) => presentCoaching(play(...sigmas), INCHES).typical.trend;
  expect(trend(0.3, 0.05)).toMatch(/^Improved.*before that/);
  expect(trend(0.3, 0.05, 0.05)).toMatch(/^Improved.*when you started/);
  expect(trend(0.05, 0.3)).toMatch(/^Wider/);
  expect(trend(0.085, 0.08)).toMatch(/^No clear change/);
});

test("a withheld shot's distance changes nothing on the page", () => {
  const page = (distance) =>
    presentProgress(
      [...short.slice(1), ...withShots(short.slice(0, 1), { withheld: true, distance })],
      "screen",
      INCHES,
    );
  expect(page(10)).toEqual(page(60));
  expect(page(10).size).toBe("90 shots");
});

test("sealed shots give totals and findings, and no plot of single guesses", () => {
  const { coaching, plots, size } = presentProgress(withShots(short, { sealed: true }), "screen", INCHES);
  expect(size).toBe("100 shots");
  expect(coaching.findings.map(({ cause, plot }) => [cause, plot])).toEqual([["overall", undefined]]);
  expect(plots.map(({ title }) => title)).toEqual(["Round by round"]);
});

test("In or out? is scored right or wrong, and is no guess", () => {
  const calls = [
    ["in", 23],
    ["in", 24],
    ["out", 25],
    ["in", 25],
  ];
  const shots = calls.map(([call, distance], number) => ({ number, at: 0, guess: 24, distance, call }));
  const { drills, plots } = presentProgress(
    [{ id: "a", drill: "in-or-out", at: 0, shots }],
    "screen",
    INCHES,
  );
  expect([drills, plots]).toEqual([[{ name: "In or out?", shots: "4", result: "75% right" }], []]);
});

test.each([
  ["one shot", simulateRounds({ shots: 1 })],
  ["perfect shots", withShots(short, { guess: 20, distance: 20 })],
  ["wild shots", withShots(short, { guess: 1000, distance: 0.01 })],
])("every place in a plot of %s is a number", (_, rounds) => {
  const { plots } = presentProgress(rounds, "screen", INCHES);
  expect(plots).toHaveLength(3);
  expect(JSON.stringify(plots)).not.toMatch(/null|NaN|Infinity/);
  for (const { x, y } of plots) expect(Math.max(x.ticks.length, y.ticks.length)).toBeLessThan(10);
});

const roundOf = (drill, guesses, more = {}) => ({
  id: drill + guesses,
  drill,
  at: 0,
  shots: guesses.map((guess, at) => ({
    number: at + 1,
    at,
    guess,
    distance: 20,
    rated: false,
    aided: false,
    ...more,
  })),
});

test("the best round is one of ten shots, never a short drill", () => {
  const rounds = [
    roundOf("round", Array(10).fill(22)),
    roundOf("round", [20]),
    roundOf("ranging-in", [20, 20, 21]),
  ];
  expect(presentProgress(rounds, "screen", INCHES).plots[0].summary).toContain("the best round of ten 10%.");
});

test("no total gives away the one distance of a sealed drill", () => {
  const { drills, plots, figures } = presentProgress(
    [roundOf("ranging-in", [10, 15, 19], { sealed: true })],
    "screen",
    INCHES,
  );
  expect([drills[0].result, plots, figures]).toEqual(["Sealed", [], []]);
});

test("an axis in centimetres names its unit once, so that a phone has room for its ticks", () => {
  const shots = [{ guess: 24, distance: 50 }];
  const { x } = rangePlot(shots, CENTIMETRES);
  expect(x.label).toBe("True distance (cm)");
  expect(x.ticks.map(({ label }) => label)).toEqual(["To 30", "30–60", "60–90", "90–120", "120 up"]);
  expect(guessPlot(shots, CENTIMETRES).y.ticks.at(-1).label).toBe("150");
  expect(guessPlot(shots, INCHES).y.ticks.at(-1).label).toBe("60″");
});
