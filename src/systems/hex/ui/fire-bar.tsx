import { type ReactElement, useState } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { GuessField } from "../../../kit/guess-field";
import { useLengths } from "../../../kit/lengths";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import type { HexPanel, TargetPanel } from "../play/panel";

type Props = {
  readonly panel: HexPanel & TargetPanel;
  /** Whose hex a guess is measured from, or null when none is wanted. */
  readonly guessFrom: "mortar" | "observer" | null;
  readonly action: string;
  readonly onPress: (guess?: number) => void;
  /** More would fill a phone. The odds below have every unit. */
  readonly mostHeadlines?: number;
};

/** The button that opens fire, with whatever forbids it and, under the house rule, the guess. */
export function FireBar({ panel, guessFrom, action, onPress, mostHeadlines }: Props): ReactElement {
  const { forbidden, refusal, forecast, terrainNote } = panel;
  const lengths = useLengths();
  const [guess, setGuess] = useState({ text: "", problem: "" });
  const press = (): void => {
    // A field that shows a fault has not been taken, and the shot would use what it said before.
    const faulty = document.querySelector<HTMLElement>(".panel [aria-invalid=true]");
    const length = guessFrom && !forbidden ? lengths.read(guess.text) : null;
    if (faulty) faulty.focus();
    else if (length?.ok === false) setGuess({ ...guess, problem: lengths.refusal(length.refusal) });
    else onPress(length?.inches);
  };
  return (
    <>
      <ActionBar>
        <Alert>{refusal ?? guess.problem}</Alert>
        {forbidden && !refusal && <p className="hex-forbidden">{forbidden}</p>}
        {forecast && (
          <div className="hex-headlines">
            {forecast.headlines.slice(0, mostHeadlines).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
        {guessFrom && (
          <p className="hint">
            House rule: guess from the centre of the {guessFrom}’s hex to that of the target’s.
          </p>
        )}
        <div className="row even hex-fire">
          {guessFrom && (
            <GuessField value={guess.text} onChange={(text) => setGuess({ text, problem: "" })} />
          )}
          <PrimaryButton takesFocus={!guessFrom} onClick={press}>
            {action}
          </PrimaryButton>
        </div>
      </ActionBar>
      {terrainNote && <p className="hint">{terrainNote}</p>}
    </>
  );
}
