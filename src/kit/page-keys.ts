import { useEffect, useEffectEvent } from "react";
import type { Lengths } from "../table/lengths";
import type { Point } from "../table/plane";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/**
 * `lengths.nudge` in the direction of an arrow key, or a tenth of it with Shift.
 * Null where a control uses the arrows itself.
 */
export function nudgeOf(
  { key, shiftKey, ctrlKey, metaKey, altKey, target }: KeyboardEvent,
  { nudge }: Pick<Lengths, "nudge">,
): Point | null {
  const arrow = ARROWS[key];
  const taken = target instanceof Element && target.matches("input:not([type=checkbox]), select");
  if (!arrow || ctrlKey || metaKey || altKey || taken) return null;
  const inches = shiftKey ? nudge / 10 : nudge;
  return { x: arrow.x * inches, y: arrow.y * inches };
}

/** Offers `handle` each key that no text field, dialog or menu wants. It answers with whether it took the key. */
export function usePageKeys(handle: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing =
      event.target instanceof Element && event.target.closest("input[type=text], textarea, dialog");
    if (!typing && !document.querySelector(":popover-open") && !event.defaultPrevented && handle(event))
      event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
