import { type ReactElement, useState } from "react";
import type { RecordedRound, RecordedShot } from "../../../coach/record";
import { useLengths } from "../../../kit/lengths";
import { Alert, Status } from "../../../kit/messages";
import { UndoButton } from "../../../kit/undo-button";
import type { Outcome } from "../../../library/backup/save-backup";
import { rowsOf, shownIn } from "../play/review/shot-list";
import { CorrectionDialog } from "../ui/progress/correction-dialog";
import { FigureTable } from "../ui/progress/figure-table";
import { PastRounds } from "../ui/progress/past-rounds";
import { correctShot, UNDO } from "./record-actions";

type Props = { readonly rounds: readonly RecordedRound[]; readonly reload: () => Promise<void> };

/** The real table's past rounds. A shot that was typed in can have been mistyped, so it can be put right. */
export function RealRounds({ rounds, reload }: Props): ReactElement {
  const lengths = useLengths();
  const [chosen, setChosen] = useState<{ readonly round: RecordedRound; readonly shot: RecordedShot }>();
  const [outcome, setOutcome] = useState<Outcome>();
  const last = UNDO.real.use().at(-1);
  const show = async (work: Promise<Outcome>): Promise<void> => {
    setChosen(undefined);
    const result = await work;
    await reload();
    setOutcome(result);
  };
  const corrector = (round: RecordedRound, shot?: RecordedShot): ReactElement | undefined =>
    shot && (
      <button
        type="button"
        className="quiet"
        aria-label={`Correct shot ${shot.number}`}
        onClick={() => setChosen({ round, shot })}
      >
        Correct
      </button>
    );
  return (
    <>
      <PastRounds rounds={rounds}>
        {(round) => (
          <FigureTable
            rows={rowsOf(round, {}, lengths)}
            control={(row) => corrector(round, shownIn(round, {})[row])}
          />
        )}
      </PastRounds>
      {outcome?.ok && (
        <div className="callout row apart corrected">
          <Status>{outcome.text}</Status>
          <UndoButton
            name="Undo correction"
            undoable={last?.text === outcome.text ? [last.text] : []}
            onUndo={() => show(UNDO.real.undo())}
          />
        </div>
      )}
      <Alert>{outcome?.ok === false && outcome.text}</Alert>
      {chosen && (
        <CorrectionDialog
          shot={chosen.shot}
          onSave={(shot) => show(correctShot(chosen.round, chosen.shot, shot, lengths))}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
