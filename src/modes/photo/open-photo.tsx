import { type ReactElement, useEffect } from "react";
import { Disclosure } from "../../kit/disclosure";
import { optionsOf, RadioField } from "../../kit/fields";
import { Alert } from "../../kit/messages";
import { NameField } from "../../kit/name-field";
import { Trouble } from "../../kit/trouble";
import { UndoButton } from "../../kit/undo-button";
import { UnitsField } from "../../kit/units-field";
import { changePhoto, usePhoto } from "../../library/photos/photo-store";
import { useRecordTrouble } from "../../library/record/record-edits";
import { replaceAddress } from "../../platform/address";
import { cornersRefusal } from "../../table/perspective";
import { Fitting } from "./fitting";
import { removePhoto, trace, UNDO, undo } from "./photo-actions";
import { Practising } from "./practising";
import { Previewing } from "./previewing";

const USES = optionsOf(["practise", "preview"], { practise: "Practise", preview: "Preview" });

type Props = { readonly id: string; readonly use: string; readonly problem: string | null };

const toList = (): void => location.assign("#/photo");

export function OpenPhoto({ id, use: asked, problem }: Props): ReactElement | null {
  const { photo, jpeg, ready, trouble } = usePhoto(id);
  const recordTrouble = useRecordTrouble();
  const undoable = UNDO.use().map(({ text }) => text);
  // Preview, the grid and a traced table are all rulers, so they wait until the round is over.
  const isInRound = photo?.round !== undefined && !photo.round.isOver;
  const use = isInRound ? "practise" : asked;
  useEffect(() => {
    if (use !== asked) replaceAddress(`#/photo/${id}/${use}`);
  }, [id, use, asked]);
  if (!photo || !jpeg)
    return ready ? (
      <Trouble title="That photograph did not open" action="Your photographs" onAction={toList}>
        {trouble ?? "It is not in this browser. A photograph travels only in a backup, never in a link."}
      </Trouble>
    ) : null;
  const isFitting = use === "corners" || !photo.isFitted || cornersRefusal(photo.corners) !== null;
  const offersUses = !isFitting && !isInRound;
  const goTo = (to: string): void => replaceAddress(`#/photo/${id}/${to}`);
  const head = (
    <>
      <div className="row apart photo-title">
        <h2>{photo.name}</h2>
        <a className="button" href="#/photo">
          Photographs
        </a>
      </div>
      {offersUses && (
        <div className="row photo-uses">
          <RadioField
            label="Use"
            hideLabel
            value={use === "preview" ? use : "practise"}
            options={USES}
            onChange={goTo}
          />
          <button type="button" data-once onClick={() => trace(id, photo)}>
            Trace it
          </button>
        </div>
      )}
      <Alert>{problem ?? trouble ?? recordTrouble}</Alert>
    </>
  );
  const foot = (
    <>
      <UndoButton undoable={undoable} onUndo={undo} />
      <Disclosure title="Settings">
        <NameField
          label="Name"
          value={photo.name}
          onChange={(name) => changePhoto(id, (now) => ({ ...now, name }))}
        />
        <UnitsField />
        {offersUses && (
          <button type="button" onClick={() => goTo("corners")}>
            Corners and size
          </button>
        )}
        <button
          type="button"
          onClick={() => {
            toList();
            removePhoto(id, photo);
          }}
        >
          Delete photograph
        </button>
      </Disclosure>
    </>
  );
  const Use = isFitting ? Fitting : use === "preview" ? Previewing : Practising;
  return <Use {...{ id, photo, jpeg, head, foot }} />;
}
