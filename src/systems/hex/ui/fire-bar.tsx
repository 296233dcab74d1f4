import { type ReactElement, type ReactNode, useState } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { GuessField } from "../../../kit/guess-field";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import "./hex.css";

type Props = {
  /** `forbidden` warns beforehand of what `refusal` says once the player has tried. */
  readonly panel: { readonly forbidden: string | null; readonly refusal: string | null };
  /** Whose hex a guess is measured from, or null when none is wanted. */
  readonly guessFrom: "mortar" | "observer" | null;
  readonly action: string;
  readonly onPress: (guess: string) => void;
  /** The forecast's headlines. */
  readonly children: ReactNode;
};

/** The button that opens fire, with whatever forbids it and, under the house rule, the guess. */
export function FireBar({
  panel: { forbidden, refusal },
  guessFrom,
  action,
  onPress,
  children,
}: Props): ReactElement {
  const [guess, setGuess] = useState("");
  return (
    <ActionBar>
      <Alert>{refusal}</Alert>
      {forbidden && !refusal && <p className="hex-forbidden">{forbidden}</p>}
      {children}
      {guessFrom && (
        <p className="hint">
          House rule: guess from the centre of the {guessFrom}’s hex to that of the target’s.
        </p>
      )}
      <div className="row even hex-fire">
        {guessFrom && <GuessField value={guess} onChange={setGuess} />}
        <PrimaryButton takesFocus={!guessFrom} onClick={() => onPress(guess)}>
          {action}
        </PrimaryButton>
      </div>
    </ActionBar>
  );
}
