import { createContext, type ReactNode, use, useState } from "react";

/** The number of the cue whose shot has yet to land on the table, or null when there is nothing to wait for. */
export const InFlight = createContext<number | null>(null);

/**
 * Keeps a result from showing before its shot lands: until then it shows what it held just before.
 * Leave the next action outside it. `Status` has its own.
 */
export function Landed({ children }: { readonly children: ReactNode }): ReactNode {
  const cue = use(InFlight);
  const [seen, setSeen] = useState({ cue, latest: children, before: null as ReactNode });
  const before = cue === seen.cue ? seen.before : seen.latest;
  if (cue !== seen.cue || children !== seen.latest) setSeen({ cue, latest: children, before });
  return cue === null ? children : before;
}
