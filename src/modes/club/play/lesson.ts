import type { Presented } from "../../../activity/activity";
import type { Lesson, LessonFacts, LessonStep } from "../../../activity/lesson";
import type { Caption, Screen } from "../../../activity/screen";
import type { Stage } from "../../../activity/stage";
import type { Game, System } from "../../../activity/system";
import { seeded } from "../../../chance/random";
import type { Lengths } from "../../../table/lengths";
import { clamp } from "../../../table/plane";

type Taught = { readonly lesson: Lesson; readonly system: System<Game, unknown, unknown> };

export type LessonState = Taught & {
  readonly index: number;
  readonly game: Game;
  /** The room's own game, while it has the table. */
  readonly trying: Game | null;
  readonly autoplay: boolean;
  /** What the room said, by the index of the question's step. */
  readonly answers: Readonly<Record<number, string>>;
};

export type LessonAction =
  | { readonly type: "next" | "back" | "toggleAutoplay" | "tryIt" | "resume" }
  | { readonly type: "jump"; readonly index: number }
  | { readonly type: "answer"; readonly choice: string }
  | { readonly type: "play"; readonly action: unknown };

export type LessonPanel = {
  readonly title: string;
  readonly slug: string;
  readonly index: number;
  readonly headings: readonly string[];
  readonly screen: Screen;
} & (
  | {
      readonly step: "showing";
      readonly notes: string;
      readonly autoplay: boolean;
      /** How long autoplay stays on this step. */
      readonly seconds: number;
    }
  | { readonly step: "trying"; readonly game: unknown }
);

/** A speaker's pace, with time to look at the table. */
const WORDS_A_SECOND = 2.6;
const PAUSE_SECONDS = 3;

const stepAt = ({ steps }: Lesson, index: number): LessonStep<unknown> => steps[index] ?? steps[0];

/** The game at the end of a step. It is always replayed from the seed, so the way there makes no difference. */
function gameAt({ lesson, system }: Taught, index: number): Game {
  const { game } = stepAt(lesson, index);
  if (game) return game;
  const steps = lesson.steps.slice(0, index + 1);
  const from = steps.findLastIndex(({ setUp }, at) => setUp || at === 0);
  const { table, seed } = steps[from]?.setUp ?? lesson;
  const actions = [...(lesson.opening ?? []), ...steps.slice(from).flatMap(({ actions = [] }) => actions)];
  return actions.reduce(system.step, system.init(table, seeded(seed)));
}

const filled = (text: string, facts: LessonFacts | undefined): string =>
  text.replace(/\{(\w+)\}/g, (written, name: string) => {
    if (!facts) return written;
    if (facts[name] === undefined) throw new Error(`The rules have produced no ${name} for: ${text}`);
    return String(facts[name]);
  });

export function init(taught: Taught, wanted = 0): LessonState {
  const index = clamp(wanted, 0, taught.lesson.steps.length - 1);
  return { ...taught, index, game: gameAt(taught, index), trying: null, autoplay: false, answers: {} };
}

function jumped(state: LessonState, wanted: number): LessonState {
  const next = init(state, wanted);
  if (next.index === state.index && !state.trying) return state;
  return {
    ...next,
    answers: state.answers,
    autoplay: state.autoplay && next.index < state.lesson.steps.length - 1,
  };
}

export function step(state: LessonState, action: LessonAction): LessonState {
  const { lesson, system, index, game, trying } = state;
  switch (action.type) {
    case "next":
      return jumped(state, index + 1);
    case "back":
      return jumped(state, index - 1);
    case "jump":
      return jumped(state, action.index);
    case "toggleAutoplay":
      return { ...(index === lesson.steps.length - 1 ? jumped(state, 0) : state), autoplay: !state.autoplay };
    case "answer":
      if (!stepAt(lesson, index).answer) return state;
      return jumped({ ...state, answers: { ...state.answers, [index]: action.choice } }, index + 1);
    case "tryIt":
      return { ...state, trying: (lesson.handOver ?? []).reduce(system.step, game), autoplay: false };
    case "resume":
      return { ...state, trying: null };
    case "play":
      return trying ? { ...state, trying: system.step(trying, action.action) } : state;
  }
}

/** How the room did on the question before this step, and on all so far. */
function marking({ lesson, index, answers }: LessonState): string {
  const said = answers[index - 1];
  if (!said) return "";
  const given = Object.entries(answers);
  const right = given.filter(([at, choice]) => lesson.steps[Number(at)]?.answer === choice).length;
  const mark = said === stepAt(lesson, index - 1).answer ? "Right!" : `Not ${said}.`;
  return `${mark} (${right} of ${given.length} so far.) `;
}

function shownStage({ lesson, index }: LessonState, stage: Stage): Stage {
  const { camera, diagram = {} } = stepAt(lesson, index);
  // A step in which nothing happens does not play the last one's animation again.
  const lastMove = lesson.steps.findLastIndex(
    (other, at) =>
      at <= index &&
      (other.actions || other.setUp || other.diagram || other.game !== lesson.steps[at - 1]?.game),
  );
  const ends = (diagram.arcs ?? []).map(({ timing }) => (timing ? timing.start + timing.seconds : 0));
  return {
    ...stage,
    arcs: [...(stage.arcs ?? []), ...(diagram.arcs ?? [])],
    labels: [...(stage.labels ?? []), ...(diagram.labels ?? [])],
    lines: [...(stage.lines ?? []), ...(diagram.lines ?? [])],
    view: { key: `${lesson.slug} ${index}`, viewpoint: camera ?? stage.view.viewpoint },
    // Below zero, where no activity's own cue is.
    cue: { number: -2 - lastMove, seconds: Math.max(stage.cue?.seconds ?? 0, ...ends) },
  };
}

export function present(state: LessonState, lengths: Lengths): Presented<LessonPanel> {
  const { lesson, system, index, game, trying, autoplay } = state;
  const { heading, caption: words, notes = "", answer, trayHidden } = stepAt(lesson, index);
  const headings = lesson.steps.map((each) => each.heading);
  const common = { title: lesson.title, slug: lesson.slug, index, headings };
  const played = system.present(trying ?? game, lengths);
  const tray = system.tray(played.panel);
  if (trying) {
    const { stage, panel } = played;
    const told = lesson.commentary?.(panel, lengths) ?? {
      heading: lesson.title,
      lines: ["The room has the table."],
    };
    const caption = { heading: told.heading, text: told.lines.filter(Boolean).join(" "), progress: "Try it" };
    return {
      stage,
      panel: {
        ...common,
        step: "trying",
        game: panel,
        screen: { stage, tray, caption, scoreboard: null },
      },
    };
  }
  const facts = lesson.facts?.(game, lengths);
  const stage = shownStage(state, played.stage);
  const caption: Caption = {
    heading,
    text: marking(state) + filled(words, facts),
    progress: `${index + 1} / ${headings.length}`,
    choices: answer ? lesson.choices : undefined,
  };
  const seconds = caption.text.split(" ").length / WORDS_A_SECOND + PAUSE_SECONDS;
  const screen = { stage, tray: trayHidden ? {} : tray, caption, scoreboard: null };
  return {
    stage,
    panel: { ...common, step: "showing", notes: filled(notes, facts), autoplay, seconds, screen },
  };
}
