import { type ReactElement, useEffect, useRef } from "react";
import { TextField, type TextProps } from "./fields";
import { useLengths } from "./lengths";
import { focusIsAdrift } from "./primary-button";
import { isTouchScreen } from "./touch";

/** It takes the focus, except where that would raise the system keyboard over the table. */
export function GuessField(
  props: Pick<TextProps, "value" | "onChange" | "inputMode"> & { readonly label?: string },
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
      inputMode="decimal"
      className="guess-field"
      {...props}
      ref={input}
    />
  );
}
