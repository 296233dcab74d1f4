import { dealShot, dealsHidden } from "../../../../coach/dealer/deal";
import type { WeakSpot } from "../../../../coach/dealer/draws";
import { sceneFor } from "../round/dealing";
import type { DrillRules } from "../round/drill-rules";

const BRIEFINGS: Readonly<Record<WeakSpot, string>> = {
  overall: "Your bias is on every kind of shot, so these are the usual mix.",
  range: "Expect more long shots than usual.",
  depth: "Expect more shots that run away from you.",
  hidden: "Expect more targets behind terrain.",
};

export default {
  shots: 10,
  deal: (dealing) => ({
    ...sceneFor(dealing, dealShot(dealing.chance, dealing.options)),
    mustSee: dealing.saved.weakSpot === "hidden" && !dealsHidden(dealing.options),
  }),
  briefing({ saved: { weakSpot }, mustSee }) {
    if (mustSee)
      return "This gun must see its target, so none is hidden. To drill hidden targets, choose another game or weapon.";
    return weakSpot
      ? BRIEFINGS[weakSpot]
      : "The coach has found no clear bias yet, so these are the usual mix.";
  },
} satisfies DrillRules;
