import { type ReactElement, useState } from "react";
import type { RecordedShot } from "../../../../coach/record";
import { Dialog } from "../../../../kit/dialog";
import { TextField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { corrected, type RealTableField, type RealTablePanel, typedOf } from "../../play/progress/real-table";

type Props = {
  readonly shot: RecordedShot;
  /** With no shot, it is removed. */
  readonly onSave: (shot: RecordedShot | null) => void;
  readonly onClose: () => void;
};

export function CorrectionDialog({ shot, onSave, onClose }: Props): ReactElement {
  const lengths = useLengths();
  const [typed, setTyped] = useState(typedOf(shot, lengths));
  const [refusal, setRefusal] = useState<RealTablePanel["refusal"]>(null);
  const field = (name: RealTableField, label: string): ReactElement => (
    <TextField
      label={`${label}, in ${lengths.name}`}
      value={typed[name]}
      problem={refusal?.field === name ? refusal.text : null}
      onChange={(text) => setTyped({ ...typed, [name]: text })}
    />
  );
  return (
    <Dialog title={`Correct shot ${shot.number}`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const answer = corrected(shot, typed, lengths);
          if ("field" in answer) setRefusal(answer);
          else onSave(answer);
        }}
      >
        {field("guess", "Your guess")}
        {field("tape", "The tape")}
        <div className="row even">
          <button type="submit" className="primary">
            Save
          </button>
          <button type="button" className="record-delete" onClick={() => onSave(null)}>
            Remove shot
          </button>
        </div>
      </form>
    </Dialog>
  );
}
