import { type ReactElement, useState } from "react";
import { TextField } from "../../../kit/fields";
import { Keypad, typed } from "../../../kit/keypad";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { CENTIMETRES, INCHES } from "../../../table/lengths";
import type { PhoneView } from "../formats/phone-messages";
import { Countdown } from "../ui/countdown";
import type { Seat } from "./use-seat";

/** More than any name may have, so that the host says why, and few enough for one message. */
const MOST_TYPED = 120;

export function NameForm({
  seat,
  problem,
}: {
  readonly seat: Seat;
  readonly problem: string | null;
}): ReactElement {
  const [name, setName] = useState("");
  return (
    <>
      <Alert>{!seat.isSending && problem}</Alert>
      <TextField
        label="Your name"
        className="guess-field"
        maxLength={MOST_TYPED}
        value={name}
        onChange={setName}
      />
      <PrimaryButton
        takesFocus={false}
        disabled={seat.isSending}
        onClick={() => seat.send({ type: "join", name })}
      >
        Join
      </PrimaryButton>
    </>
  );
}

type GuessProps = { readonly seat: Seat; readonly view: Extract<PhoneView, { step: "guessing" }> };

export function GuessForm({ seat, view: { ask, units, hint, secondsLeft } }: GuessProps): ReactElement {
  const lengths = units === CENTIMETRES.name ? CENTIMETRES : INCHES;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const lockIn = (): void => {
    const length = lengths.read(text);
    setProblem(length.ok ? null : lengths.refusal(length.refusal));
    if (length.ok) seat.send({ type: "guess", ask, inches: length.inches });
  };
  return (
    <>
      {secondsLeft !== null && <Countdown endsAt={seat.shownAt + secondsLeft * 1000} />}
      <p className="hint">
        How far, in {units}? {hint}
      </p>
      <Alert>{problem}</Alert>
      <TextField
        label="Range guess"
        className="guess-field"
        inputMode="none"
        placeholder={units}
        value={text}
        onChange={setText}
      />
      <Keypad onPress={(key) => setText((before) => typed(before, key))} />
      <PrimaryButton takesFocus={false} disabled={seat.isSending} onClick={lockIn}>
        Lock in
      </PrimaryButton>
    </>
  );
}
