import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Landed } from "./in-flight";

/** A refusal. It is on the page only while there is something to say. */
export function Alert({ children }: { readonly children: ReactNode }): ReactElement | null {
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (children) alert.current?.scrollIntoView({ block: "nearest" });
  }, [children]);
  return children ? (
    <div ref={alert} className="alert" role="alert">
      {children}
    </div>
  ) : null;
}

/** Results. Keep one mounted from step to step, since a screen reader announces only changes to it. */
export const Status = ({ children }: { readonly children?: ReactNode }): ReactElement => (
  <div className="status stack" role="status">
    <Landed>{children}</Landed>
  </div>
);
