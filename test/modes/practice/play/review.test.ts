import { describe, expect, test } from "vitest";
import { presentCoaching } from "../../../../src/modes/practice/play/progress/coaching";
import { presentProgress } from "../../../../src/modes/practice/play/progress/progress";
import { corrected, typedOf } from "../../../../src/modes/practice/play/progress/real-table";
import { presentRecentForm } from "../../../../src/modes/practice/play/progress/recent-form";
import { gradeOf, resultOf } from "../../../../src/modes/practice/play/review/grade";
import { shotToReopen } from "../../../../src/modes/practice/play/review/shot-list";
import { bestRound, standingOf } from "../../../../src/modes/practice/play/review/standing";
import { summaryOf } from "../../../../src/modes/practice/play/review/summary";
import { reopened, roundAt } from "../../../../src/modes/practice/play/round/reopen";
import { streakOf } from "../../../../src/modes/practice/review/daily-streak";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { begin, drillFile, finished, fire, play, present, settle } from "./play";

/** Ten guesses at 50″, each `off` inches long: an inch costs 8 points. */
const roundOf = (id, off, more = {}, drill = "round") => ({
  id,
  drill,
  at: Number(id) || 0,
  shots: Array.from({ length: 10 }, (_, at) => ({
    number: at + 1,
    at: 0,
    guess: 50 + off,
    distance: 50,
    rated: true,
    aided: false,
    ...more,
  })),
});
const gradeFor = (round) => gradeOf(resultOf(round));

describe("a grade", () => {
  test.each([
    [5.125, "Recruit", "Gunner takes 600 points, just 10 more."],
    [5, "Gunner", "Gunner takes 600 points or more. Bombardier takes 700 points."],
    [3.75, "Bombardier", "Bombardier takes 700 points or more. Gun Captain takes 800 points."],
    [2, "Gun Captain", "Gun Captain takes 800 points or more. Master Gunner takes 900 points."],
    [0, "Master Gunner", "Master Gunner takes 900 points or more. There is no higher grade."],
  ])("for guesses %s″ off is %s", (off, name, threshold) =>
    expect(gradeFor(roundOf("1", off))).toMatchObject({ name, threshold }),
  );

  test("for calls counts the right ones, and for Ranging in the shots", () => {
    const calls = roundOf("1", 1, { call: "in" }, "in-or-out");
    const shots = calls.shots.map((shot, at) => (at < 2 ? { ...shot, call: "out" } : shot));
    expect(gradeFor({ ...calls, shots })).toMatchObject({ name: "Bombardier", result: "8 of 10 right" });
    const ranging = (...guesses) => ({
      drill: "ranging-in",
      shots: guesses.map((guess) => ({ guess, distance: 50 })),
    });
    expect([ranging(40, 55, 50.5), ranging(40, 60)].map((round) => gradeFor(round).name)).toEqual([
      "Gun Captain",
      "Recruit",
    ]);
  });

  test("waits for the whole round", () => {
    const round = roundOf("1", 0);
    expect(resultOf({ ...round, shots: round.shots.slice(1) })).toBeNull();
    expect(resultOf(roundOf("1", 0, { withheld: true }))).toBeNull();
  });
});

describe("a best and a goal", () => {
  const standing = (round, earlier, lengths = INCHES) =>
    standingOf(round, [...earlier, round], true, lengths);

  test("a better round is news, and a worse one leaves both standing", () => {
    const [first, second] = [roundOf("1", 3.5), roundOf("2", 1.75)];
    expect(standing(first, []).goal.value).toBe("eight of ten within 3″");
    expect(standing(second, [first])).toMatchObject({
      best: { label: "New personal best", value: "860 of 1,000", detail: "It was 720 of 1,000." },
      goal: {
        value: "eight of ten within 1.5″",
        detail: expect.stringMatching(/^Goal met: eight within 2″/),
      },
    });
    expect(standing(roundOf("3", 9), [first, second])).toMatchObject({
      best: { label: "Personal best", value: "860 of 1,000" },
      goal: { value: "eight of ten within 1.5″", isNews: false },
    });
  });

  test("aided rounds, other bands and other drills do not compete", () => {
    const others = [
      roundOf("1", 0, { aided: true, rated: false, band: "full" }),
      roundOf("2", 0, { rated: false, band: "close" }),
      roundOf("3", 0, { rated: false }, "retry"),
    ];
    const round = roundOf("4", 5);
    expect(standing(round, others).best.value).toBe("600 of 1,000");
    expect(bestRound([...others, round]).value).toBe(600);
  });

  test.each(["round", "battle", "ranging-in"])("%s shows no inch in centimetres", (drill) => {
    const state = finished(begin(drill, { band: "middle" }));
    const shown = [
      summaryOf(state, CENTIMETRES),
      standing(state.saved, [], CENTIMETRES),
      presentCoaching([state.saved], CENTIMETRES),
    ];
    expect(JSON.stringify(shown)).not.toMatch(/″|inch/);
  });
});

test.each([
  [["2025-02-27", "2025-02-28", "2025-03-01"], "3 days", true],
  [["2025-02-26", "2025-02-27", "2025-02-28"], "3 days", false],
  [["2025-02-27", "2025-03-01"], "1 day", true],
  [["2025-02-27"], "None yet", false],
])("Dailies on %s make a streak of %s on 1 March", (dates, value, isDoneToday) => {
  const unfinished = roundOf("daily-2025-03-01", 0, { withheld: true }, "daily");
  const dailies = dates.map((date) => roundOf(`daily-${date}`, 0, {}, "daily"));
  expect(streakOf([unfinished, ...dailies], "2025-03-01")).toMatchObject({ value, isDoneToday });
});

test("a band's typical miss is made of its own unaided shots, and heads the summary of a round in it", () => {
  const middle = { rated: false, band: "middle" };
  const rounds = [
    roundOf("1", 10),
    roundOf("2", 10),
    roundOf("3", 2, middle),
    roundOf("4", 2, middle),
    ...["5", "6", "7"].map((id) => roundOf(id, 0, { ...middle, aided: true })),
  ];
  const { typical, bands } = presentCoaching(rounds, INCHES);
  expect([typical, ...bands].map(({ headline }) => headline)).toEqual([
    "Typically 20% off (20–20%)",
    "Typically 4% off (4–4%) at 18–48″",
  ]);
  expect(presentRecentForm(rounds, INCHES, rounds[3]).coaching.typical).toEqual(bands[0]);
});

describe("a sealed shot", () => {
  const sealedAfterOne = (drill) =>
    finished(
      play(begin(drill, { reveal: "end" }), fire(24), "goOn", "nextShot", settle({ reveal: "never" })),
    );

  test("cannot be worked out from a total and the other shots", () => {
    const shown = (distance) => {
      const round = roundOf("daily-2025-03-01", 2, {}, "daily");
      const saved = { ...round, shots: round.shots.with(4, { ...round.shots[4], distance, sealed: true }) };
      return [summaryOf({ saved, rules: {} }, INCHES), standingOf(saved, [saved], true, INCHES)];
    };
    expect(shown(45)).toEqual(shown(52));
  });

  test("never reopens, and on one table keeps the others shut too", () => {
    const reopens = ({ saved, rules }) => [1, 2].map((number) => shotToReopen(saved, rules, number).ok);
    expect(reopens(sealedAfterOne("round"))).toEqual([true, false]);
    const battle = sealedAfterOne("battle");
    expect(reopens(battle)).toEqual([false, false]);
    expect(summaryOf(battle, INCHES)).toMatchObject({ rows: [], marks: [], misses: [], plot: null });
  });
});

test("a round on one table reopens only once it has ended", () => {
  const { saved } = finished(begin("battle"));
  const open = { ...saved, shots: saved.shots.with(-1, { ...saved.shots.at(-1), withheld: true }) };
  expect([saved, open].map((round) => shotToReopen(round, drillFile("battle"), 1).ok)).toEqual([true, false]);
});

test("a shot reopens from where the player had walked to", () => {
  const stood = { eye: { x: -20, y: 10, z: 28 }, lookAt: { x: 30, y: 20, z: 0 } };
  const state = finished(begin(), () => fire(24, stood));
  const again = reopened(roundAt(state.saved, state.saved.shots[2]).value, state);
  expect(present(again.value).stage.view.viewpoint).toEqual(stood);
});

test("a correction changes only what was retyped, and names a field that does not read", () => {
  const shot = { guess: 24.123456, distance: 250 };
  const typed = typedOf(shot, CENTIMETRES);
  expect(corrected(shot, { ...typed, tape: "25in" }, CENTIMETRES)).toEqual({ ...shot, distance: 25 });
  expect(corrected(shot, { ...typed, guess: "far" }, CENTIMETRES).field).toBe("guess");
});

test("Progress plots nothing of a battle that has a sealed shot", () => {
  const battle = roundOf("1", 2, { rated: false }, "battle");
  const shots = battle.shots.with(9, { ...battle.shots[9], sealed: true });
  const titles = (round) => presentProgress([round], "screen", INCHES).plots.map(({ title }) => title);
  expect(
    [battle, { ...battle, shots }].map((round) => titles(round).includes("Guess against true distance")),
  ).toEqual([true, false]);
});
