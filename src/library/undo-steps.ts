import { create, type StoreApi, type UseBoundStore } from "zustand";

/** Something done to stored data, and how to undo that alone, so that another tab's later work stands. */
export type UndoStep = {
  /** What the player was told. */
  readonly text: string;
  /** Answers with why it could not, or with nothing. */
  undo(): Promise<string | undefined>;
};

export type UndoSteps = {
  /** The latest is last. They last as long as the tab. */
  readonly use: UseBoundStore<StoreApi<readonly UndoStep[]>>;
  add(step: UndoStep): void;
  /** For slow work: answers with an `add` that puts its step beneath those that come meanwhile. */
  keepPlace(): (step: UndoStep) => void;
  /** Answers with what to tell the player. A step that fails can be tried again. */
  undo(): Promise<{ readonly ok: boolean; readonly text: string }>;
};

const MOST_STEPS = 100;

export function undoSteps(): UndoSteps {
  const use = create<readonly UndoStep[]>(() => []);
  function keepPlace(): (step: UndoStep) => void {
    const earlier = use.getState();
    return (step) => {
      const steps = use.getState();
      const place = steps.filter((each) => earlier.includes(each)).length;
      use.setState([...steps.slice(0, place), step, ...steps.slice(place)].slice(-MOST_STEPS), true);
    };
  }
  async function undo(): ReturnType<UndoSteps["undo"]> {
    const step = use.getState().at(-1);
    if (!step) return { ok: true, text: "There is nothing to undo." };
    use.setState((steps) => steps.slice(0, -1), true);
    const putBack = keepPlace();
    const problem = await step.undo();
    if (problem) putBack(step);
    return { ok: !problem, text: problem ? `That was not undone. ${problem}` : `Undone: ${step.text}` };
  }
  return { use, add: (step) => keepPlace()(step), keepPlace, undo };
}
