import { useEffect, useEffectEvent } from "react";

/** Not a select: one that kept the focus would take a guess of 44 as a choice of the 44 × 30 table. */
const TAKES_KEYS = "input[type=text], textarea, dialog";

/** Hears plain keys that no field or dialog has a use for. `onKey` says whether it took the key. */
export function useKeys(onKey: (key: string) => boolean): void {
  const take = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
      if (take(event.key.toLowerCase())) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
