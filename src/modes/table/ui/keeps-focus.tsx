import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";

type Props = { readonly name: string; readonly className: string; readonly children: ReactNode };

/** Which control of each part had the keyboard's focus when the part left the page. */
const focused = new Map<string, number>();

const controlsOf = (part: HTMLElement | null): HTMLElement[] => [
  ...(part?.querySelectorAll<HTMLElement>("button, select") ?? []),
];

/** Each state draws the panel's head and foot afresh. This hands the keyboard's focus from the old to the new. */
export function KeepsFocus({ name, className, children }: Props): ReactElement {
  const part = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = part.current;
    controlsOf(element)[focused.get(name) ?? -1]?.focus();
    return () => {
      focused.set(
        name,
        controlsOf(element).findIndex((control) => control.matches(":focus-visible")),
      );
      queueMicrotask(() => focused.delete(name));
    };
  }, [name]);
  return (
    <div ref={part} className={className}>
      {children}
    </div>
  );
}
