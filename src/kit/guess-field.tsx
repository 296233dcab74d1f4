import { type ReactElement, useEffect, useRef, useState } from "react";
import { TextField, type TextProps } from "./fields";
import { useLengths } from "./lengths";
import { focusIsAdrift } from "./primary-button";
import { isTouchScreen } from "./touch";

/** It takes the focus, except where that would raise the system keyboard over the table. */
export function GuessField(
  props: Pick<TextProps, "value" | "onChange" | "inputMode" | "placeholder"> & { readonly label?: string },
): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const raisesKeyboard = props.inputMode !== "none" && isTouchScreen();
  useEffect(() => {
    if (!raisesKeyboard && focusIsAdrift()) input.current?.focus({ preventScroll: true });
  }, [raisesKeyboard]);
  return (
    <TextField
      label="Range guess"
      placeholder={useLengths().name}
      inputMode="text"
      className="guess-field"
      {...props}
      ref={input}
    />
  );
}

type Guess = {
  readonly text: string;
  readonly problem: string | null;
  type(text: string): void;
  /** Hands on the guess in inches, or else says why it does not read. */
  use(take: (inches: number) => void): void;
};

/** A guess as it is being typed. One of `limits` that is typed as it is printed is that limit exactly. */
export function useGuess(limits: readonly number[] = []): Guess {
  const lengths = useLengths();
  const [text, type] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const use = (take: (inches: number) => void): void => {
    const length = lengths.read(text);
    setProblem(length.ok ? null : lengths.refusal(length.refusal));
    if (length.ok)
      take(
        limits.find((limit) => limit > 0 && lengths.exact(limit) === lengths.exact(length.inches)) ??
          length.inches,
      );
  };
  return { text, problem, type, use };
}
