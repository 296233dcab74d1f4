import type { ReactElement } from "react";
import { optionsOf, RadioField } from "../../../../kit/fields";
import { Landed } from "../../../../kit/in-flight";
import { useLengths } from "../../../../kit/lengths";
import { Alert } from "../../../../kit/messages";
import { NumberField } from "../../../../kit/number-field";
import { PrimaryButton } from "../../../../kit/primary-button";
import { ShotSteps } from "../../../../kit/shot/shot-steps";
import { WorkingView } from "../../../../kit/working/working-view";
import { SIDE_NAMES, SIDES } from "../../../../table/table";
import type { DuelPanel } from "../../play/duel/present";
import type { ReviewPanel } from "../../play/duel/review";
import { DUEL_LIMITS, type DuelAction, type Terms } from "../../play/duel/state";
import { MoveForm } from "./move-form";
import "./duel.css";

type Act = { readonly act: (action: DuelAction) => void };

function TermsForm({ terms, act }: Act & { readonly terms: Terms }): ReactElement {
  const agree = (change: Partial<Terms>): void => act({ type: "agree", terms: change });
  return (
    <>
      <p>
        Two players take turns on this device: move, then fire each unit once. Nothing is measured until the
        end. Whoever removes more models wins, and closer guesses break a tie. These house rules are ours.
      </p>
      <div className="fields">
        <NumberField
          label={`Move, ${useLengths().name}`}
          value={terms.allowance}
          {...DUEL_LIMITS.allowance}
          onChange={(allowance) => agree({ allowance })}
        />
        <NumberField
          label="Turns"
          kind="whole"
          value={terms.turns}
          {...DUEL_LIMITS.turns}
          onChange={(turns) => agree({ turns })}
        />
      </div>
      <RadioField
        label="First to play"
        value={terms.first}
        options={optionsOf(SIDES, SIDE_NAMES)}
        onChange={(first) => agree({ first })}
      />
    </>
  );
}

const Review = ({
  panel: { averages, guesses, reviewed, working },
  act,
}: Act & { readonly panel: ReviewPanel }): ReactElement => (
  <>
    <p>{averages}</p>
    <ol className="duel-guesses stack" aria-label="Guesses">
      {[...guesses.entries()].map(([guess, { side, who, how }]) => (
        <li key={guess} className="stack">
          <button
            type="button"
            className={side}
            aria-pressed={guess === reviewed}
            onClick={() => act({ type: "review", guess })}
          >
            <span className="hint">{who}</span> {how}
          </button>
          {guess === reviewed && working && <WorkingView working={working} />}
        </li>
      ))}
    </ol>
  </>
);

export function DuelPanelView({
  panel,
  act,
  onBegin,
}: Act & { readonly panel: DuelPanel; readonly onBegin: () => void }): ReactElement {
  const { step, side, turn, terms, tally } = panel;
  const isOn = step === "move" || step === "fire";
  return (
    <>
      <div className={`duel-head callout ${isOn ? side : ""}`}>
        <h2 aria-live="polite">
          {step === "over" ? panel.result : isOn ? `${SIDE_NAMES[side]} to ${step}` : "Duel"}
        </h2>
        {step !== "terms" && (
          <div className="hint row apart">
            <span>
              Turn {turn} of {terms.turns}
            </span>
            <Landed>
              <span>
                Tally: Blue {tally.blue}, Red {tally.red}
              </span>
            </Landed>
          </div>
        )}
      </div>
      {step === "terms" && (
        <>
          <TermsForm terms={terms} act={act} />
          <Alert>
            {!panel.mayBegin &&
              "Blue and Red each need a unit with a weapon. Go back to the table, and add one in Edit."}
          </Alert>
          <PrimaryButton disabled={!panel.mayBegin} onClick={onBegin}>
            Begin
          </PrimaryButton>
        </>
      )}
      {step === "move" && <MoveForm key={side} panel={panel} allowance={terms.allowance} act={act} />}
      {step === "fire" && (
        <ShotSteps key={side} panel={panel.shot} act={(action) => act({ type: "shot", action })} />
      )}
      {step === "fire" && panel.shot.step === "aiming" && (
        <button type="button" data-once onClick={() => act({ type: "endTurn" })}>
          End turn
        </button>
      )}
      {step === "over" && <Review panel={panel} act={act} />}
    </>
  );
}
