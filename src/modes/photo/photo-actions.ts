import { create } from "zustand";
import { MOST_BASES } from "../../formats/photo-marks";
import { PHOTO, type Photo } from "../../library/photos/photo-documents";
import { changePhoto, deletePhoto } from "../../library/photos/photo-store";
import { endRound, markMeasured, recordShot } from "../../library/record/record-store";
import { undoSteps } from "../../library/undo-steps";
import { documentOf } from "../../platform/document";
import { isolated } from "../../table/isolated";
import type { Pixel } from "../../table/perspective";
import { type Fit, measureOn } from "../../table/photograph";
import { type RoundAction, step } from "./play/round";

export const UNDO = undoSteps();

/** What was last deleted or put back. */
export const useNotice = create<string | null>(() => null);

export const undo = (): unknown => UNDO.undo().then(({ text }) => useNotice.setState(text, true));

function mayUndo(text: string, putBack: () => unknown): void {
  UNDO.add({ text, undo: async () => void (await putBack()) });
}

const photoAt = (id: string): Photo | undefined => documentOf(PHOTO, id).get();

/** Lets a guess that was never measured count. */
const leaveRound = (photo?: Photo): unknown =>
  photo?.round && endRound({ id: photo.round.id, drill: "photo" });

/** Takes a step of the round, and keeps the record in step with it. */
export function play(id: string, action: RoundAction): void {
  const before = photoAt(id);
  changePhoto(id, (photo) => step(photo, action));
  const after = photoAt(id);
  const shot = before?.round?.shots.at(-1);
  if (!before || !shot || after === before || action.type === "start" || action.type === "close") return;
  const key = { id: action.id, drill: "photo" } as const;
  const line = measureOn(before, shot.pair);
  if (action.type === "fire" && line.ok) {
    const { number, guess } = action;
    recordShot(key, { number, at: Date.now(), guess, distance: line.distance, rated: false, aided: false });
  } else if (action.type === "measure") markMeasured(key, action.number);
  else if (after?.round?.isOver) endRound(key);
}

/** A new fit changes every distance, so it ends the round. */
export function refit(id: string, change: (fit: Fit) => Partial<Fit>): void {
  const before = photoAt(id);
  if (before?.isFitted) {
    const { size, corners, round } = before;
    leaveRound(before);
    mayUndo("Changed the corners or the size.", () =>
      changePhoto(id, (photo) => ({ ...photo, size, corners, round, isFitted: true })),
    );
  }
  changePhoto(id, (photo) => ({ ...photo, ...change(photo), isFitted: false, round: undefined }));
}

export function removeBases(id: string, gone: readonly Pixel[]): void {
  const isGone = (base: Pixel): boolean => gone.some(({ x, y }) => x === base.x && y === base.y);
  changePhoto(id, (photo) => ({ ...photo, bases: photo.bases.filter((base) => !isGone(base)) }));
  mayUndo(gone.length === 1 ? "Removed a base." : "Removed the bases.", () =>
    changePhoto(id, (photo) => ({ ...photo, bases: [...photo.bases, ...gone].slice(0, MOST_BASES) })),
  );
}

export async function removePhoto(id: string, photo: Photo | undefined): Promise<void> {
  leaveRound(photo);
  const text = `Deleted ${photo ? isolated(photo.name) : "a photograph"}.`;
  mayUndo(text, await deletePhoto(id));
  useNotice.setState(text, true);
}

/** Opens a bare table in Edit, with the photograph as its ground. */
export async function trace(id: string, { name, size }: Photo): Promise<void> {
  const { openAsNew } = await import("../../library/tables/open-table");
  await openAsNew({ name, size, terrain: [], units: [] }, [], id);
  location.assign("#/table");
}
