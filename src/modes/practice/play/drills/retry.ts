import { dealShot } from "../../../../coach/dealer/deal";
import { BANDS, type Draws, longestShot } from "../../../../coach/dealer/draws";
import { clamp } from "../../../../table/plane";
import { sceneFor } from "../round/dealing";
import type { Dealing, DrillRules } from "../round/drill-rules";

/** The player has seen the true distance, so the new one is up to this many times as long or as short. */
const SPREAD = 1.35;
const ANGLE_SPREAD = 10;

function drawLike({ chance, saved }: Dealing, { distance, angle, hidden }: Draws): Draws {
  const longest = longestShot(saved.setUp.size);
  const middle = clamp(distance, BANDS.full.low, longest);
  const [low, high] = [Math.max(BANDS.full.low, middle / SPREAD), Math.min(longest, middle * SPREAD)];
  return {
    distance: low * (high / low) ** chance.uniform(),
    angle: clamp(angle + chance.uniform(-ANGLE_SPREAD, ANGLE_SPREAD), 0, 90),
    hidden,
  };
}

export default {
  shots: 10,
  ignores: ["band", "weapon"],
  deal(dealing) {
    const like = dealing.saved.likes?.[dealing.number - 1];
    const draws = like && drawLike(dealing, like);
    return sceneFor(dealing, dealShot(dealing.chance, { ...dealing.options, weapons: [], draws }));
  },
  briefing: ({ saved }) =>
    saved.likes
      ? "Like a shot that you missed, but not the same length."
      : "You have no misses to retry yet, so these are the usual mix.",
} satisfies DrillRules;
