import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { INCHES } from "../../../../src/table/lengths";
import { init, LESSONS, lessonCalled, present, step } from "./teaching";

const [indirect, direct, quiz] = ["indirect-fire", "direct-fire", "d-i-or-di"].map(lessonCalled);

const captionOf = (state) => present(state).panel.screen.caption;
const at = (lesson, heading) =>
  init(
    lesson,
    lesson.steps.findIndex((each) => each.heading === heading),
  );
const said = (lesson, heading) => captionOf(at(lesson, heading)).text;

describe.each(LESSONS)("$title", (lesson) => {
  test("no caption has a figure of its own: the rules fill in every one", () => {
    lesson.steps.forEach(({ caption }, index) => {
      // A rule number, such as C9.31, is a name.
      expect(caption.replace(/\b[A-D]?\d+\.\d+(\.\d+)+|\b[A-D]\d*\.\d+|\bd10\b/g, "")).not.toMatch(/\d/);
      expect(captionOf(init(lesson, index)).text).not.toMatch(/[{}]|undefined|NaN/);
    });
  });

  test("it takes about three minutes", () => {
    const seconds = lesson.steps.reduce(
      (sum, _, index) => sum + present(init(lesson, index)).panel.seconds,
      0,
    );
    expect(Math.abs(seconds - 180)).toBeLessThan(60);
  });

  test("any way to a step gives the same game and the same screen", () => {
    const move = fc.oneof(
      fc.constantFrom("next", "next", "back", "tryIt", "resume").map((type) => ({ type })),
      fc.nat(lesson.steps.length).map((index) => ({ type: "jump", index })),
    );
    fc.assert(
      fc.property(fc.array(move, { maxLength: 10 }), (moves) => {
        const wandered = [...moves, { type: "resume" }].reduce(step, init(lesson));
        const walked = Array(wandered.index).fill({ type: "next" }).reduce(step, init(lesson));
        expect(wandered.game).toEqual(walked.game);
        expect(present(wandered).panel).toEqual(present(walked).panel);
      }),
      { numRuns: 12 },
    );
  });
});

describe.each([indirect, direct])("the figures in $title", (lesson) => {
  test("are those on the table", () => {
    lesson.steps.forEach(({ caption }, index) => {
      const { stage, panel } = present(init(lesson, index));
      const { text } = panel.screen.caption;
      const marked = (kind) => stage.marks.filter((mark) => mark.kind === kind).length;
      const tape = stage.tapes?.at(-1);
      const tapeInches = tape && Math.hypot(tape.to.x - tape.from.x, tape.to.y - tape.from.y);
      const onTable = {
        guess: `${Math.round(tapeInches)}″`,
        reach: `${Math.round(tapeInches)}″`,
        distance: `${tapeInches?.toFixed(1)}″`,
        blast: `${stage.templates?.[0]?.diameter}″`,
        whole: ` ${marked("whole")} `,
        partial: ` ${marked("partial")} partly`,
        losses: ` ${stage.figures.filter(({ fallen }) => fallen).length} casualt`,
        die: ` ${panel.screen.tray.dice?.[0]?.face}`,
        damage: panel.screen.tray.cards?.[0]?.damage?.name,
      };
      for (const [fact, words] of Object.entries(onTable)) {
        if (caption.includes(`{${fact}}`)) expect(text).toContain(words);
      }
    });
  });
});

test("the indirect lesson's shots turn out as it tells them", () => {
  expect(said(indirect, "Guess the range")).toContain("24″");
  expect(said(indirect, "Draw a card")).toMatch(/reads Hit.* [1-9]\d* casualties.*stand-in/);
  expect(said(indirect, "A short guess")).toMatch(/same Hit.* 0 casualties/);
  expect(said(indirect, "A long guess")).toContain(" 0 casualties");
  expect(said(indirect, "Now measure")).toMatch(/was 0\.\d″/);
  expect(said(indirect, "A deviation")).toContain("4″ long and right");
  expect(said(indirect, "Skill and luck")).toContain("12 of the 36");
});

test("the direct lesson's shots turn out as it tells them", () => {
  expect(said(direct, "Half must show")).toMatch(/ [5-9]\d%/);
  expect(at(direct, "Too little shows").game.phase.refusal).toBe("unseen");
  const { screen } = present(at(direct, "Run out the range")).panel;
  expect([screen.tray, screen.stage.figures.filter(({ fallen }) => fallen)]).toEqual([{}, []]);
  expect(said(direct, "Shooting Skill")).toMatch(/needs 4 or more and rolls a [456].*a casualty/);
  expect(at(direct, "A miss").game.phase.fired.outcome).toBe("miss");
  expect(said(direct, "Through the armour")).toMatch(
    /die, 5, .* of 4\. That makes 9 against armour 7, so the tank is destroyed/,
  );
  const [{ card, placed, fell }] = at(direct, "Only the damage counts").game.phase.resolved.bursts;
  expect([Boolean(card.direction), fell]).toEqual([true, placed]);
});

test("the quiz names all twenty weapons, each beside its own letter", () => {
  const screens = quiz.steps
    .map((_, index) => init(quiz, index))
    .filter(({ index }) => !quiz.steps[index].answer);
  for (const { name, fire } of OUR_WEAPONS) {
    const naming = screens.findLast((state) =>
      Object.values(captionOf(state)).join().toLowerCase().includes(name.toLowerCase()),
    );
    // The rule book leaves a modern missile to the players, beside the Nebelwerfer.
    expect(quiz.facts(naming.game, INCHES).fire, name).toBe(name === "Modern missile" ? "I" : fire);
  }
  expect(at(quiz, "Spears are not enough").game.phase.refusal).toBe("unseen");
});

test("the quiz marks the room's answers and keeps the score", () => {
  const right = step(at(quiz, "Rifle?"), { type: "answer", choice: "D" });
  expect(captionOf(right).text).toMatch(/^Right! \(1 of 1/);
  const wrong = [{ type: "next" }, { type: "answer", choice: "DI" }].reduce(step, right);
  expect(captionOf(wrong).text).toMatch(/^Not DI\. \(1 of 2 so far\.\) I: indirect fire only\./);
  expect(present(wrong).stage.arcs.map(({ id }) => id)).toEqual(["lobbed"]);
});

test("Try it hands over the table, and Resume undoes what the room did", () => {
  const start = at(indirect, "Name the target");
  const played = [{ type: "tryIt" }, { type: "play", action: { type: "fire", guess: "30" } }].reduce(
    step,
    start,
  );
  expect(present(played).panel.game.step).toBe("placed");
  expect(present(step(played, { type: "resume" }))).toEqual(present(start));
});

const tried = (start, ...actions) =>
  actions.reduce(
    (state, action) => step(state, { type: "play", action: action.type ? action : { type: action } }),
    step(start, { type: "tryIt" }),
  );

test("during Try it the room reads the guess once it is fired, and the distance once it is measured", () => {
  const start = at(indirect, "Name the target");
  const fire = { type: "fire", guess: "30" };
  expect(captionOf(tried(start))).toMatchObject({ heading: "Cannon at Orks", text: "Guess the range." });
  expect(captionOf(tried(start, { ...fire, guess: "2" })).text).toContain("under the minimum range");
  expect(captionOf(tried(start, fire, "goOn")).text).toMatch(/guess of 30\.0″\. Card: Hit/);
  const measured = captionOf(tried(start, fire, "goOn", "measure"));
  const [, distance] = /^True distance (\d+\.\d″)$/.exec(measured.heading);
  expect(measured.text).toContain(`${(30 - parseFloat(distance)).toFixed(1)}″ long`);
  for (const actions of [[], [fire], [fire, "goOn"], [fire, "goOn", "measure", "nextShot"]])
    expect(JSON.stringify(present(tried(start, ...actions)).panel.screen)).not.toContain(distance);
});

test.each(LESSONS)("in $title, the room can read each result that the host can", (lesson) => {
  const orders = [{ type: "fire", guess: "24" }, "request", "goOn", ...Array(6).fill("roll"), "advance"];
  let results = 0;
  for (const index of lesson.steps.keys()) {
    for (const count of [0, 3, 9, 10]) {
      const { game, screen } = present(tried(init(lesson, index), ...orders.slice(0, count))).panel;
      expect(screen.caption.text).toMatch(/\w/);
      const lines = game.news ?? (game.step === "resolved" ? [...game.story, game.toll] : []);
      for (const line of lines) expect(screen.caption.text).toContain(line);
      results += lines.length;
    }
  }
  expect(results).toBeGreaterThan(0);
});

test("the lesson on how to guess reaches the range that the tape finds", () => {
  const guessing = lessonCalled("how-to-guess");
  expect(said(guessing, "The diagonal")).toContain("24 + 6 = 30″");
  expect(said(guessing, "What has been measured")).toMatch(/24″ apart.* 6″ back.* on 6″.* 24″ up/);
  expect(said(guessing, "A hasty shot")).toMatch(/call 23″.*templates of 3″/);
  expect(said(guessing, "Correct it")).toMatch(/call 29″.* [1-9]\d* casualt/);
  expect(said(guessing, "Now measure")).toContain("28.8″, so that was 0.2″ long");
});
