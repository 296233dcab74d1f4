import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Stage } from "../../../activity/stage";
import { TextField } from "../../../kit/fields";
import { useLengths } from "../../../kit/lengths";
import { Alert } from "../../../kit/messages";
import { NameField } from "../../../kit/name-field";
import { TrayView } from "../../../kit/tray-view";
import { UndoButton } from "../../../kit/undo-button";
import { useActivity, useMemory } from "../../../kit/use-activity";
import { borrowOpenTable } from "../../../library/tables/open-table";
import { type UndoSteps, undoSteps } from "../../../library/undo-steps";
import { type PageProps, replaceAddress } from "../../../platform/address";
import { freshRandom } from "../../../platform/device";
import { documentOf } from "../../../platform/document";
import { liveScene, OnTable } from "../../../scene/on-table";
import { LESSON_LIMITS, type OwnLesson, type OwnStep } from "../formats/own-lesson";
import { captured } from "../play/own-lesson";
import { tabMemory } from "../tab-memory";
import { beginLesson, editAddress, OWN_LESSON, playAddress } from "./lesson-store";
import { ShareLesson } from "./share-lesson";
import { StepList } from "./step-list";
import { NotOpened, type Opened, WithLesson } from "./with-lesson";
import "./own-lessons.css";

/** Words that are typed but not yet captured outlast a reload, and a look at the lesson. */
function useDraft(key: string): [string, (text: string) => void] {
  const memory = tabMemory(`fall-of-shot/draft/${key}`);
  const [text, setText] = useState(() => memory.get() ?? "");
  const type = (typed: string): void => {
    memory.set(typed);
    setText(typed);
  };
  return [text, type];
}

/** By lesson, for as long as the tab is open. */
const undoing = new Map<string, UndoSteps>();

function Editor({ id, lesson, system, trouble }: Opened): ReactElement {
  const lengths = useLengths();
  const home = useMemory(() => {
    const last = lesson.steps.at(-1);
    const game = last && system.restore(last.game, last.table);
    return game?.ok ? game.value : system.init(lesson.table, freshRandom());
  });
  const { stage: played, panel, state, act } = useActivity(system, home);
  // A step's view holds until the game itself next moves the camera.
  const [shown, setShown] = useState<{ over: string; view: Stage["view"]; count: number } | null>(null);
  const stage = useMemo(
    () => (shown?.over === played.view.key ? { ...played, view: shown.view } : played),
    [played, shown],
  );
  const [heading, setHeading] = useDraft(`${id}/heading`);
  const [caption, setCaption] = useDraft(`${id}/caption`);
  const [problem, setProblem] = useState<string | null>(null);
  const edits = undoing.get(id) ?? undoSteps();
  undoing.set(id, edits);

  const viewpoint = (): OwnStep["camera"] => liveScene.current?.viewpoint() ?? stage.view.viewpoint;
  const capture = (): ReturnType<typeof captured> => captured(system, state, viewpoint());
  const play = (action: unknown): unknown => action && act(system.seenFrom?.(action, viewpoint()) ?? action);

  function edit(text: string, change: (lesson: OwnLesson) => OwnLesson): void {
    const document = documentOf(OWN_LESSON, id);
    const before = document.get();
    setProblem(null);
    document.change((held) => held && change(held));
    edits.add({ text, undo: async () => void document.change(() => before) });
  }

  function addStep(): void {
    if (lesson.steps.length >= LESSON_LIMITS.steps)
      return void setProblem(`A lesson has at most ${LESSON_LIMITS.steps} steps.`);
    const step = { heading, caption, ...capture() };
    edit("Added a step.", (held) => ({
      ...held,
      steps: [...held.steps, step].slice(0, LESSON_LIMITS.steps),
    }));
    setHeading("");
    setCaption("");
  }

  function show({ game, table, camera }: OwnStep): void {
    const restored = system.restore(game, table);
    if (!restored.ok) return void setProblem(restored.problem);
    home.change(() => restored.value);
    const count = (shown?.count ?? 0) + 1;
    const over = system.present(restored.value, lengths).stage.view.key;
    setShown({ over, count, view: { key: `step shown ${count}`, viewpoint: camera } });
  }

  return (
    <OnTable
      title="Lesson editor"
      stage={stage}
      onEvent={(event) => play(system.pointed(event))}
      overlay={<TrayView {...system.tray(panel)} />}
    >
      <Alert>{problem ?? trouble}</Alert>
      <form
        className="capture callout stack"
        onSubmit={(event) => {
          event.preventDefault();
          addStep();
        }}
      >
        <p className="hint">Move the camera or play a shot below, then capture what you see.</p>
        <TextField label="Heading" maxLength={LESSON_LIMITS.heading} value={heading} onChange={setHeading} />
        <TextField
          label="What to say"
          maxLength={LESSON_LIMITS.caption}
          value={caption}
          onChange={setCaption}
        />
        <button type="submit">Capture step {lesson.steps.length + 1}</button>
      </form>
      <system.Steps panel={panel} act={play} />
      <NameField
        label="Lesson's title"
        value={lesson.title}
        onChange={(title) => edit("Renamed the lesson.", (held) => ({ ...held, title }))}
      />
      <div className="row even">
        {lesson.steps.length > 0 && (
          <a className="button" href={playAddress(id)}>
            Play
          </a>
        )}
        <ShareLesson lesson={lesson} />
        <UndoButton undoable={edits.use().map(({ text }) => text)} onUndo={edits.undo} />
      </div>
      <StepList steps={lesson.steps} edit={edit} capture={capture} onShow={show} />
    </OnTable>
  );
}

/** With no id in the address, it begins a lesson on the table that is open in Table mode. */
export default function EditorPage({ rest }: PageProps): ReactElement | null {
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (rest) return;
    borrowOpenTable().then((table) =>
      table.ok ? replaceAddress(editAddress(beginLesson(table.value))) : setProblem(table.problem),
    );
  }, [rest]);
  if (rest) return <WithLesson id={rest} Page={Editor} />;
  return problem ? <NotOpened problem={problem} /> : null;
}
