import { dealShot } from "../../../../coach/dealer/deal";
import { BANDS, bandOn } from "../../../../coach/dealer/draws";
import { sceneFor } from "../round/dealing";
import type { DrillRules } from "../round/drill-rules";

const round: DrillRules = {
  shots: 10,
  deal(dealing) {
    const { size, band } = dealing.saved.setUp;
    const scene = sceneFor(dealing, dealShot(dealing.chance, dealing.options));
    const { low, high } = bandOn(size, BANDS[band]);
    const isWhole = scene.named.every(
      ({ minRange, maxRange }) => minRange <= low && (maxRange ?? high) >= high,
    );
    return isWhole ? { ...scene, band } : scene;
  },
};

export default round;
