import { dealShot } from "../../../../coach/dealer/deal";
import { sceneFor } from "../round/dealing";
import type { DrillRules } from "../round/drill-rules";

export default {
  shots: 5,
  again: "Play a round",
  deal: (dealing) => sceneFor(dealing, dealShot(dealing.chance, dealing.options)),
} satisfies DrillRules;
