import { useEffect, useEffectEvent } from "react";
import type { LessonAction, LessonPanel } from "../../play/lesson";

type Move = LessonAction;

/** A clicker sends these, so they work even while the room has the table. */
const CLICKER: Readonly<Record<string, Move>> = { PageDown: { type: "next" }, PageUp: { type: "back" } };

const KEYBOARD: Readonly<Record<string, Move>> = {
  ...CLICKER,
  ArrowRight: { type: "next" },
  ArrowDown: { type: "next" },
  " ": { type: "next" },
  ArrowLeft: { type: "back" },
  ArrowUp: { type: "back" },
  Home: { type: "jump", index: 0 },
  End: { type: "jump", index: Infinity },
};

export const moveFor = (key: string, { step }: LessonPanel): Move | undefined =>
  (step === "trying" ? CLICKER : KEYBOARD)[key];

/** Whether a key press is one that steps a lesson, and is not meant for the browser or a control. */
export function isLessonKey(event: KeyboardEvent): boolean {
  if (!KEYBOARD[event.key] || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
    return false;
  // Space presses a button that was reached by keyboard, but not one that still has the focus from a click.
  const busy = event.key === " " ? "dialog, button:not([data-clicked])" : "dialog";
  return !(event.target instanceof Element && event.target.closest(busy));
}

export function useLessonKeys(panel: LessonPanel, act: (move: Move) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const move = isLessonKey(event) && moveFor(event.key, panel);
    if (!move) return;
    event.preventDefault();
    act(move);
  });
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const mark = ({ type, target }: Event): void => {
      if (target instanceof Element)
        target.closest("button")?.toggleAttribute("data-clicked", type === "pointerdown");
    };
    window.addEventListener("pointerdown", mark, { signal });
    window.addEventListener("focusout", mark, { signal });
    window.addEventListener("keydown", onKey, { signal });
    return () => mounted.abort();
  }, []);
}
