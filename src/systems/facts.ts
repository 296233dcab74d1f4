import type { SystemFacts } from "../activity/system";

/** Not loaded on demand: a table keeps the facts of every system, whichever it plays by. */
export const SYSTEM_FACTS: readonly SystemFacts[] = Object.values(
  import.meta.glob<SystemFacts>("./*/rules/facts.ts", { import: "default", eager: true }),
);
