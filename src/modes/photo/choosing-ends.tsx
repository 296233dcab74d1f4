import { type ReactElement, useState } from "react";
import { type Ends, MOST_DOUBT } from "../../coach/dealer/photo-pair";
import { MOST_BASES } from "../../formats/photo-marks";
import { counted } from "../../formats/words";
import { ActionBar } from "../../kit/action-bar";
import { Alert, Status } from "../../kit/messages";
import { PrimaryButton } from "../../kit/primary-button";
import { changePhoto } from "../../library/photos/photo-store";
import { freshId, freshRandom } from "../../platform/device";
import type { Pixel } from "../../table/perspective";
import { isInFrame, placeOn } from "../../table/photograph";
import { play, removeBases } from "./photo-actions";
import { REFUSALS, spotInView } from "./play/fitting";
import { step } from "./play/round";
import { OnPhoto, type Opened } from "./ui/on-photo";

const SURE = `is sure to ${100 * MOST_DOUBT}%`;
const NO_PAIR: Readonly<Record<Ends, string>> = {
  bases: `These bases have no new pair whose distance ${SURE}. Tap more, or let the app choose spots.`,
  spots: `No new distance on this photograph ${SURE}. Take a larger picture, from higher up.`,
};

const nameOf = (index: number): string => `Base ${index + 1}`;

/** Before a round: the bases that its shots will run between. */
export function ChoosingEnds(opened: Opened): ReactElement {
  const { id, photo } = opened;
  const { bases } = photo;
  const [problem, setProblem] = useState<string | null>(null);
  const [selected, setSelected] = useState(-1);
  const isOnCloth = (at: Pixel): boolean => placeOn(photo, at) !== null && isInFrame(photo.frame, at);
  const add = (at: Pixel): void => {
    const full = bases.length >= MOST_BASES ? `A photograph has at most ${MOST_BASES} bases.` : null;
    const refusal = isOnCloth(at) ? full : REFUSALS["off-table"];
    setProblem(refusal);
    if (refusal) return;
    changePhoto(id, (now) => ({ ...now, bases: [...now.bases, at].slice(0, MOST_BASES) }));
    setSelected(bases.length);
  };
  const addByKey = (): void => {
    add(spotInView(photo));
    const grip = `[aria-label="${nameOf(bases.length)}"]`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(grip)?.focus());
  };
  const remove = (gone: readonly Pixel[]): void => {
    removeBases(id, gone);
    setSelected(-1);
  };
  const start = (ends: Ends): void => {
    const action = { type: "start", id: `photo-${freshId()}`, ends, random: freshRandom() } as const;
    if (step(photo, action) === photo) setProblem(NO_PAIR[ends]);
    else play(id, action);
  };
  const grips = bases.map((at, index) => ({
    name: nameOf(index),
    at,
    onMove: (to: Pixel) =>
      isOnCloth(to) &&
      changePhoto(id, (now) => ({ ...now, bases: now.bases.map((base, n) => (n === index ? to : base)) })),
    onFocus: () => setSelected(index),
    onDelete: () => remove([at]),
  }));
  const chosen = bases[selected];
  const hasPair = bases.length >= 2;
  return (
    <OnPhoto opened={opened} drawing={{}} grips={grips} onTap={add}>
      <p>Tap the middle of each unit’s base, on the cloth. Leave out figures on hills.</p>
      <Status>
        {counted(bases.length, "base")} marked. {!hasPair && "With fewer than two, the app chooses spots."}
      </Status>
      <div className="row">
        <button type="button" data-once onClick={addByKey}>
          Add a base
        </button>
        {bases.length > 0 && (
          <button type="button" onClick={() => remove(chosen ? [chosen] : bases)}>
            {chosen ? `Remove base ${selected + 1}` : "Remove all"}
          </button>
        )}
      </div>
      {hasPair && (
        <button type="button" onClick={() => start("spots")}>
          Let the app choose spots
        </button>
      )}
      <ActionBar>
        <Alert>{problem}</Alert>
        <PrimaryButton onClick={() => start(hasPair ? "bases" : "spots")}>Start the round</PrimaryButton>
      </ActionBar>
    </OnPhoto>
  );
}
