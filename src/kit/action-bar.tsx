import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";

type Props = { readonly children: ReactNode; readonly className?: string };

/** The panel's next action, which stays in reach. On a phone it is docked, and the panel ends above it. */
export function ActionBar({ children, className = "stack" }: Props): ReactElement {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = bar.current;
    const panel = element?.closest<HTMLElement>(".panel");
    if (!element || !panel) return;
    const makeRoom = (): void => panel.style.setProperty("--dock", `${element.offsetHeight}px`);
    const observer = new ResizeObserver(makeRoom);
    makeRoom();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={bar} className={`next-action docks ${className}`}>
      {children}
    </div>
  );
}
