import type { DrillRules } from "../round/drill-rules";
import round from "./round";

export default { ...round, again: "Play a round" } satisfies DrillRules;
