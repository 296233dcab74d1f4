import { directReach, distanceOf } from "../../../../activity/order";
import * as shooting from "../../../../activity/shot";
import { loaded } from "../../../../activity/shot/declare";
import { weaponOf } from "../../../../activity/shot/state";
import { dealDoubtfulShot } from "../../../../coach/dealer/doubtful-shot";
import { USUAL_SET_UP } from "../../formats/settings";
import { sceneFor } from "../round/dealing";
import type { DrillRules } from "../round/drill-rules";
import type { Scene } from "../round/state";

function reachOf({ shot }: Scene): number {
  const weapon = weaponOf(shot);
  return (weapon && directReach(weapon)) ?? 0;
}

export default {
  shots: 10,
  ignores: ["band", "weapon"],
  // Not every game has direct fire.
  setUp: (chosen) => ({ ...chosen, system: USUAL_SET_UP.system, variant: "", weapon: "" }),
  deal(dealing) {
    const scene = sceneFor(dealing, dealDoubtfulShot(dealing.chance, dealing.options));
    return { ...scene, shot: loaded({ ...scene.shot, mode: "direct" }) };
  },
  calls: {
    names: { in: "Fire", out: "Hold fire" },
    made: { in: "Fired", out: "Held" },
    heading: "To its base",
    question: (scene, lengths) => `Is the target's base within ${lengths.exact(reachOf(scene))}?`,
    answer(scene, call) {
      const shot = shooting.step(scene.shot, { type: call === "in" ? "fire" : "holdFire" });
      return {
        shot,
        reach: reachOf(scene),
        distance: "order" in shot.phase ? distanceOf(shot.phase.order) : 0,
      };
    },
    measured: (reach, distance) => ({
      distance: `Its base is ${distance} away`,
      miss: `The weapon reaches ${reach}.`,
    }),
  },
} satisfies DrillRules;
