import { type ReactElement, useState } from "react";
import { ActionBar } from "../../kit/action-bar";
import { GuessField, useGuess } from "../../kit/guess-field";
import { Keypad, typed } from "../../kit/keypad";
import { useLengths } from "../../kit/lengths";
import { Alert, Status } from "../../kit/messages";
import { PrimaryButton } from "../../kit/primary-button";
import { isTouchScreen } from "../../kit/touch";
import { WorkingView } from "../../kit/working/working-view";
import type { PhotoRound } from "../../library/photos/photo-documents";
import { freshRandom } from "../../platform/device";
import { ChoosingEnds } from "./choosing-ends";
import { play } from "./photo-actions";
import { presentReview, presentShot } from "./play/present";
import { ROUND_SHOTS } from "./play/round";
import { OnPhoto, type Opened } from "./ui/on-photo";

type Props = { readonly opened: Opened; readonly round: PhotoRound };

function Guessing({ onFire }: { readonly onFire: (inches: number) => void }): ReactElement {
  const guess = useGuess();
  const [byTouch] = useState(isTouchScreen);
  return (
    <>
      <Alert>{guess.problem}</Alert>
      <div className="row even photo-fields">
        <GuessField value={guess.text} onChange={guess.type} inputMode={byTouch ? "none" : "text"} />
        <PrimaryButton takesFocus={false} onClick={() => guess.use(onFire)}>
          Fire
        </PrimaryButton>
      </div>
      {byTouch && <Keypad onPress={(key) => guess.type(typed(guess.text, key))} />}
    </>
  );
}

function Shooting({ opened, round }: Props): ReactElement {
  const { id, photo } = opened;
  const lengths = useLengths();
  const { drawing = {}, panel } = presentShot(photo, round, lengths) ?? {};
  const shot = { id: round.id, number: round.shots.length };
  const onward = shot.number < ROUND_SHOTS ? "Next shot" : "Review";
  const next = (): void => play(id, { type: "next", ...shot, random: freshRandom() });
  return (
    <OnPhoto opened={opened} drawing={drawing}>
      <div className="row apart">
        <h3>
          Shot {shot.number} of {ROUND_SHOTS}
        </h3>
        <button type="button" className="quiet" onClick={() => play(id, { type: "end", ...shot })}>
          End the round
        </button>
      </div>
      <Status>
        {panel?.step === "guessing" && (
          <p>
            How far is it from the firer’s dot to the target’s? The table is {lengths.size(photo.size.width)}{" "}
            × {lengths.size(photo.size.depth)}.
          </p>
        )}
        {panel?.step === "fired" && <p>The template lies at your guess, {panel.guess}.</p>}
        {panel?.step === "measured" && (
          <p className="measure">
            <b>It is {panel.distance}</b> You guessed {panel.guess}: {panel.miss}.
          </p>
        )}
      </Status>
      <ActionBar>
        {panel?.step === "guessing" && (
          <Guessing key={shot.number} onFire={(guess) => play(id, { type: "fire", ...shot, guess })} />
        )}
        {panel?.step === "fired" && (
          <div className="row even">
            <PrimaryButton onClick={() => play(id, { type: "measure", ...shot })}>Measure</PrimaryButton>
            <button type="button" onClick={next}>
              {onward}
            </button>
          </div>
        )}
        {panel?.step === "measured" && <PrimaryButton onClick={next}>{onward}</PrimaryButton>}
      </ActionBar>
    </OnPhoto>
  );
}

function Reviewing({ opened, round }: Props): ReactElement {
  const { total, shots, worst } = presentReview(opened.photo, round, useLengths());
  const [chosen, setChosen] = useState(worst);
  const shown = shots.find(({ number }) => number === chosen);
  const close = (): void => play(opened.id, { type: "close", id: round.id, number: round.shots.length });
  return (
    <OnPhoto opened={opened} drawing={shown?.drawing ?? {}}>
      <div className="row apart">
        <h3>{total}</h3>
        <a className="button quiet" href="#/progress">
          Progress
        </a>
      </div>
      <fieldset className="photo-shots" aria-label="Shots">
        {shots.map(({ number }) => (
          <button
            key={number}
            type="button"
            aria-label={`Shot ${number}`}
            aria-pressed={number === chosen}
            onClick={() => setChosen(number)}
          >
            {number}
          </button>
        ))}
      </fieldset>
      <Status>{shown && `Shot ${shown.number}. You guessed ${shown.words}.`}</Status>
      {shown && <WorkingView working={shown.working} />}
      {round.ranOut && (
        <p className="hint">The round ended early: no pair is left, and none is dealt twice.</p>
      )}
      <ActionBar>
        <PrimaryButton onClick={close}>Another round</PrimaryButton>
      </ActionBar>
    </OnPhoto>
  );
}

export function Practising(opened: Opened): ReactElement {
  const { round } = opened.photo;
  if (!round) return <ChoosingEnds {...opened} />;
  return round.isOver ? (
    <Reviewing opened={opened} round={round} />
  ) : (
    <Shooting opened={opened} round={round} />
  );
}
