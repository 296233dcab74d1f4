import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import type { ShotState } from "../../activity/shot/state";
import type { SceneEvent, Stage } from "../../activity/stage";
import type { Fate } from "../../table/battlefield";
import type { ModelRef } from "../../table/table";
import type { Handled } from "./play/by-hand";

const ByHandForm = lazy(() => import("./ui/by-hand-form"));

const NO_STEPS: readonly Handled[] = [];

type ByHand = {
  readonly stage: Stage;
  readonly form: ReactNode;
  /** Answers with whether it took the event. */
  point(event: SceneEvent): boolean;
};

/** Removing, marking and standing up models, for a card that is only text. With no shot it offers nothing. */
export function useByHand(
  played: Stage,
  shot: ShotState | null | undefined,
  onFate: (model: ModelRef, fate: Fate) => void,
): ByHand {
  const [isOpen, setOpen] = useState(false);
  const [model, setModel] = useState<ModelRef | null>(null);
  // What can be taken back lasts until the next shot's result, which may have built on it, or a Reset.
  const shots = shot?.log.length;
  const [past, setPast] = useState({ shots, steps: NO_STEPS });
  if (past.shots !== shots) setPast({ shots, steps: NO_STEPS });
  const shown = shot && isOpen ? model : null;
  const stage = useMemo(
    (): Stage =>
      shown
        ? { ...played, marks: [...(played.marks ?? []), { id: "by hand", kind: "selected", model: shown }] }
        : played,
    [played, shown],
  );
  return {
    stage,
    form: shot && (
      <details className="disclosure" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Remove or mark by hand</summary>
        {isOpen && (
          <div className="stack">
            <Suspense>
              <ByHandForm
                shot={shot}
                model={model}
                onChoose={setModel}
                onFate={onFate}
                past={past.steps}
                onPast={(steps) => setPast({ shots, steps })}
              />
            </Suspense>
          </div>
        )}
      </details>
    ),
    point(event) {
      if (!shown || event.type !== "pick" || event.subject.kind !== "model") return false;
      setModel(event.subject.model);
      return true;
    },
  };
}
