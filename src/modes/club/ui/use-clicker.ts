import { useEffect, useEffectEvent } from "react";

/** Hears a clicker's two keys, even in a text field, where they have no other use. */
export function useClicker(click: (key: string) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    if (!["PageDown", "PageUp"].includes(key) || altKey || ctrlKey || metaKey) return;
    if (target instanceof Element && target.closest("dialog")) return;
    event.preventDefault();
    if (!repeat) click(key);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
