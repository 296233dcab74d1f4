import type { Presented } from "../../../activity/activity";
import type { Lesson } from "../../../activity/lesson";
import { filled, gameAt, stepAt } from "../../../activity/replay";
import type { Caption, Screen } from "../../../activity/screen";
import type { Stage } from "../../../activity/stage";
import { FIRE_TYPES, type FireType } from "../../../systems/cards/rules/weapons";
import { INCHES, type Lengths } from "../../../table/lengths";
import { clamp } from "../../../table/plane";

export type LessonState<State, Action, Panel> = {
  readonly lesson: Lesson<State, Action, Panel>;
  readonly index: number;
  readonly game: State;
  /** The room's own game, while it has the table. */
  readonly trying: State | null;
  readonly autoplay: boolean;
  /** What the room said, by the index of the question's step. */
  readonly answers: Readonly<Record<number, FireType>>;
};

export type LessonAction<Action> =
  | { readonly type: "next" | "back" | "toggleAutoplay" | "tryIt" | "resume" }
  | { readonly type: "jump"; readonly index: number }
  | { readonly type: "answer"; readonly choice: FireType }
  | { readonly type: "play"; readonly action: Action };

export type LessonPanel<Panel> = {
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
  | { readonly step: "trying"; readonly game: Panel }
);

/** A speaker's pace, with time to look at the table. */
const WORDS_A_SECOND = 2.6;
const PAUSE_SECONDS = 3;

export function init<S, A, P>(lesson: Lesson<S, A, P>, wanted = 0): LessonState<S, A, P> {
  const index = clamp(wanted, 0, lesson.steps.length - 1);
  return { lesson, index, game: gameAt(lesson, index), trying: null, autoplay: false, answers: {} };
}

function jumped<S, A, P>(state: LessonState<S, A, P>, wanted: number): LessonState<S, A, P> {
  const next = init(state.lesson, wanted);
  if (next.index === state.index && !state.trying) return state;
  return {
    ...next,
    answers: state.answers,
    autoplay: state.autoplay && next.index < state.lesson.steps.length - 1,
  };
}

export function step<S, A, P>(state: LessonState<S, A, P>, action: LessonAction<A>): LessonState<S, A, P> {
  const { lesson, index, game, trying } = state;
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
      return { ...state, trying: lesson.handOver?.(game) ?? game, autoplay: false };
    case "resume":
      return { ...state, trying: null };
    case "play":
      return trying ? { ...state, trying: lesson.activity.step(trying, action.action) } : state;
  }
}

/** How the room did on the question before this step, and on all so far. */
function marking<S, A, P>({ lesson, index, answers }: LessonState<S, A, P>): string {
  const said = answers[index - 1];
  if (!said) return "";
  const given = Object.entries(answers);
  const right = given.filter(([at, choice]) => lesson.steps[Number(at)]?.answer === choice).length;
  const mark = said === stepAt(lesson, index - 1).answer ? "Right!" : `Not ${said}.`;
  return `${mark} (${right} of ${given.length} so far.) `;
}

function shownStage<S, A, P>({ lesson, index }: LessonState<S, A, P>, stage: Stage): Stage {
  const { camera, diagram = {} } = stepAt(lesson, index);
  // A step in which nothing happens does not play the last one's animation again.
  const lastMove = lesson.steps.findLastIndex(
    (other, at) => at <= index && (other.actions || other.setUp || other.diagram),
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

export function present<S, A, P>(
  state: LessonState<S, A, P>,
  lengths: Lengths = INCHES,
): Presented<LessonPanel<P>> {
  const { lesson, index, game, trying, autoplay } = state;
  const { heading, caption: words, notes = "", answer, trayHidden } = stepAt(lesson, index);
  const headings = lesson.steps.map((each) => each.heading);
  const common = { title: lesson.title, slug: lesson.slug, index, headings };
  const played = lesson.activity.present(trying ?? game, lengths);
  const tray = lesson.tray(played.panel);
  if (trying) {
    const { stage, panel } = played;
    const told = lesson.commentary(panel);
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
  const facts = lesson.facts(game);
  const stage = shownStage(state, played.stage);
  const caption: Caption = {
    heading,
    text: marking(state) + filled(words, facts),
    progress: `${index + 1} / ${headings.length}`,
    choices: answer && FIRE_TYPES,
  };
  const seconds = caption.text.split(" ").length / WORDS_A_SECOND + PAUSE_SECONDS;
  const screen = { stage, tray: trayHidden ? {} : tray, caption, scoreboard: null };
  return {
    stage,
    panel: { ...common, step: "showing", notes: filled(notes, facts), autoplay, seconds, screen },
  };
}
