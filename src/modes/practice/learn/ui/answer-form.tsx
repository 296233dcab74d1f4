import { type ReactElement, useRef, useState } from "react";
import { GuessField } from "../../../../kit/guess-field";
import { Keypad, typed } from "../../../../kit/keypad";
import { useLengths } from "../../../../kit/lengths";
import { Alert } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { isTouchScreen } from "../../../../kit/touch";
import { useKeys } from "../../ui/round/use-keys";
import type { Given } from "../play/step";

type Props = {
  readonly asksLegs: boolean;
  /** Answers with a refusal, if the answer is not taken. */
  readonly onAnswer: (given: Given) => string | null;
};

/** The range, after its two legs if they are asked for. Enter goes from each to the next. */
export function AnswerForm({ asksLegs, onAnswer }: Props): ReactElement {
  const lengths = useLengths();
  const labels = asksLegs ? ["Across", "Deep", "Range guess"] : ["Range guess"];
  const [texts, setTexts] = useState(labels.map(() => ""));
  const [active, setActive] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  const [byTouch] = useState(isTouchScreen);
  const row = useRef<HTMLDivElement>(null);
  const inputs = (): HTMLInputElement[] => [...(row.current?.querySelectorAll("input") ?? [])];
  const goTo = (index: number): void => {
    setActive(index);
    inputs()[index]?.focus();
  };
  const blankAhead = texts.findIndex((text, index) => index > active && text === "");
  const submit = (): void => {
    const readings = texts.map(lengths.read);
    const asked = blankAhead < 0 ? readings : readings.slice(0, active + 1);
    const wrong = asked.findIndex(({ ok }) => !ok);
    const reading = readings[wrong];
    if (reading && !reading.ok) {
      setProblem(`${asksLegs ? `${labels[wrong]}: ` : ""}${lengths.refusal(reading.refusal)}`);
      goTo(wrong);
    } else if (blankAhead >= 0) {
      setProblem(null);
      goTo(blankAhead);
    } else {
      const [guess = 0, deep, across] = readings.flatMap((each) => (each.ok ? [each.inches] : [])).reverse();
      setProblem(onAnswer({ guess, ...(across && deep && { legs: { across, deep } }) }));
    }
  };
  // A digit goes to the answer wherever the focus has wandered.
  useKeys((key) => {
    if (/^[\d.]$/.test(key)) goTo(active);
    return false;
  });
  return (
    <>
      <Alert>{problem}</Alert>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only notes which field has the focus */}
      <div
        className={asksLegs ? "course-legs" : "fire-row"}
        ref={row}
        onFocus={({ target }) => target instanceof HTMLInputElement && setActive(inputs().indexOf(target))}
      >
        {labels.map((label, index) => (
          <GuessField
            key={label}
            label={label}
            placeholder={asksLegs && lengths.name === "centimetres" ? "cm" : lengths.name}
            value={texts[index] ?? ""}
            onChange={(text) => setTexts((now) => now.with(index, text))}
            inputMode={byTouch ? "none" : "text"}
          />
        ))}
        <PrimaryButton takesFocus={false} onClick={submit}>
          {blankAhead < 0 ? "Measure" : "Next"}
        </PrimaryButton>
      </div>
      {byTouch && (
        <Keypad onPress={(key) => setTexts((now) => now.with(active, typed(now[active] ?? "", key)))} />
      )}
    </>
  );
}
