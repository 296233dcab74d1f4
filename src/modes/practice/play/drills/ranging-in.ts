import { rememberLast } from "../../../../activity/remember";
import * as shooting from "../../../../activity/shot";
import { reportOf } from "../../../../activity/shot/panel";
import { startOf } from "../../../../activity/shot/sequence";
import type { Label, Smoke } from "../../../../activity/stage";
import { dealShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { sceneFor } from "../round/dealing";
import type { DrillRules } from "../round/drill-rules";
import { currentShot, type Scene } from "../round/state";
import { isRangedIn, RANGED_IN_INCHES } from "../round/verdicts";

const SHOTS = 6;
/** Any closer and the first guess is usually right. */
const RANGING_BAND = { low: 18, high: BANDS.full.high };

const smokeOf = rememberLast((fall: Scene["lastFall"]): { smoke: Smoke[]; labels: Label[] } => ({
  smoke: fall ? [{ id: "last fall", at: fall.at, diameter: 1.2 }] : [],
  labels: fall ? [{ id: "last fall", at: { ...fall.at, z: 0.8 }, text: "Last shell", tone: "guess" }] : [],
}));

export default {
  shots: SHOTS,
  oneTable: true,
  again: "Next target",
  deal(dealing) {
    const { chance, options, saved } = dealing;
    const band = saved.setUp.band === "full" ? RANGING_BAND : options.band;
    return sceneFor(dealing, dealShot(chance, { ...options, band }), true);
  },
  carryOn(scene) {
    const { shot } = scene;
    const fall = "resolved" in shot.phase ? shot.phase.resolved?.falls[0] : undefined;
    const lastFall = fall && { at: startOf(fall.area), shot };
    return { ...scene, shot: shooting.step(shot, { type: "nextShot" }), lastFall };
  },
  isOver({ saved }) {
    const fired = currentShot(saved);
    return fired !== undefined && isRangedIn(fired);
  },
  count: ({ number }) => `Shot ${number} of up to ${SHOTS}`,
  briefing({ saved, lastFall }, lengths) {
    const last = saved.shots.at(-1);
    if (!last)
      return `Fire smoke, see where it falls, and correct until you are within ${lengths.size(RANGED_IN_INCHES)}.`;
    const guessed = `You guessed ${lengths.distance(last.guess)}`;
    if (!lastFall) return `${guessed}, and nothing fell. Try again.`;
    return `${guessed}, and ${reportOf(lastFall.shot, lengths).drift ?? "the shell flew true"}. Correct from the smoke.`;
  },
  verdict: (fired, { saved }) => (saved.step !== "placed" && isRangedIn(fired) ? "On target." : null),
  staged(stage, { saved, lastFall }) {
    if (saved.step !== "aiming") return stage;
    return { ...stage, ...smokeOf(lastFall) };
  },
} satisfies DrillRules;
