import { type ReactElement, useEffect, useLayoutEffect, useRef } from "react";
import { deliberate } from "./gestures";

const USES_ENTER = "a, button, summary, textarea, dialog, input[type=file], [role=tab]";

/** True once the control that had the focus has left the page. */
export const focusIsAdrift = (): boolean => document.activeElement === document.body;

type Props = {
  readonly children: string;
  readonly onClick: () => void;
  /** Turn it off beside a field that should have the focus. */
  readonly takesFocus?: boolean;
  readonly disabled?: boolean;
  /** Whether both halves of a double click count, as they do on a lesson's Next. */
  readonly repeats?: boolean;
  /** See `deliberate`. */
  readonly isDeliberate?: boolean;
};

/** The one obvious next action. Enter takes it from anywhere that has no use of its own for Enter. */
export function PrimaryButton({
  children,
  onClick,
  takesFocus = true,
  disabled,
  repeats,
  isDeliberate,
}: Props): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => deliberate(isDeliberate ? button.current : null), [isDeliberate]);
  useEffect(() => {
    if (takesFocus && focusIsAdrift()) button.current?.focus({ preventScroll: true });
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.defaultPrevented || !(event.target instanceof Element)) return;
      if (event.repeat || event.isComposing || event.target.closest(USES_ENTER)) return;
      if (event.target instanceof HTMLInputElement && (event.target.form || event.target.readOnly)) return;
      event.preventDefault();
      button.current?.click();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [takesFocus]);
  return (
    <button
      ref={button}
      type="button"
      className="primary"
      disabled={disabled}
      onClick={onClick}
      data-key="Enter"
      data-repeats={repeats}
    >
      {children}
    </button>
  );
}
