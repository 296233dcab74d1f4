import { type ReactElement, useEffect } from "react";
import { FileButton } from "../../kit/file-input";
import { Alert, Status } from "../../kit/messages";
import { isTouchScreen } from "../../kit/touch";
import { UndoButton } from "../../kit/undo-button";
import { usePhotoList } from "../../library/photos/photo-store";
import { removePhoto, UNDO, undo, useNotice } from "./photo-actions";
import sampleUrl from "./sample/picture.webp";

type Props = {
  readonly problem: string | null;
  readonly isOpening: boolean;
  readonly onFile: (file: File) => void;
  readonly onSample: () => void;
};

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export function PhotoList({ problem, isOpening, onFile, onSample }: Props): ReactElement {
  const { photos, trouble } = usePhotoList();
  const notice = useNotice();
  const undoable = UNDO.use().map(({ text }) => text);
  useEffect(() => () => useNotice.setState(null, true), []);
  return (
    <div className="page stack">
      <h1>Your photograph</h1>
      <p>
        Guess ranges on your own table. Photograph it from where you stand, with all four corners in view if
        you can, and mark them. The picture stays in this browser.
      </p>
      <div className="row photo-sources">
        {isTouchScreen() && (
          <FileButton label="Take a picture" accept="image/*" capture="environment" onFile={onFile} />
        )}
        <FileButton label="Choose a picture" accept="image/*" onFile={onFile} />
        <button type="button" data-once onClick={onSample}>
          Try the sample
        </button>
        <UndoButton undoable={undoable} onUndo={undo} />
      </div>
      <p className="hint">You can also drop or paste one here: a JPEG, PNG or WebP of up to 40 MB.</p>
      <Alert>{problem ?? trouble}</Alert>
      <Status>{isOpening ? "Opening the picture…" : notice}</Status>
      {photos.length === 0 && (
        <img
          className="photo-sample"
          src={sampleUrl}
          alt="The sample: our 3D table, with its corners in view"
        />
      )}
      <ul className="photo-list">
        {photos.map(({ id, photo }) => (
          <li key={id} className="box stack">
            <a href={`#/photo/${id}`}>
              {photo && <img src={photo.thumbnail} alt="" />}
              <b>{photo?.name ?? "A photograph that will not open"}</b>
            </a>
            <div className="row apart">
              <span className="hint">{photo && DAY.format(photo.createdAt)}</span>
              <button
                type="button"
                className="quiet"
                aria-label={`Delete ${photo?.name ?? "the photograph that will not open"}`}
                onClick={() => removePhoto(id, photo)}
              >
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
