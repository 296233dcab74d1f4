import { distanceOf } from "../../../../activity/order";
import * as shooting from "../../../../activity/shot";
import { withTarget } from "../../../../activity/shot/declare";
import { type RecordedRound, type RecordedShot, shotCountOf } from "../../../../coach/record";
import { agreed, type SavedRound } from "../../formats/saved-round";
import { carriedOn, DRILL_RULES, dealt } from "./drills";
import { firedWith } from "./firing";
import type { RoundState } from "./state";
import { currentShot, type Scene } from "./state";

const SAME_INCHES = 1e-6;

/** Fires a stored shot again. Its cards come from the same seed, so they fall as they did. */
function refired(scene: Scene, saved: SavedRound, fired: RecordedShot): Scene | null {
  const target = saved.drill === "battle" ? saved.targets[fired.number - 1] : undefined;
  const aimed = target ? withTarget(scene.shot, target) : scene.shot;
  const shot = firedWith(aimed, fired.guess, fired.call);
  const isSameShot =
    "order" in shot.phase && Math.abs(distanceOf(shot.phase.order) - fired.distance) < SAME_INCHES;
  return isSameShot ? { ...scene, shot } : null;
}

const stepped = (scene: Scene, type: "goOn" | "measure"): Scene => ({
  ...scene,
  shot: shooting.step(scene.shot, { type }),
});

/**
 * The table as a saved round left it. It is null if the dealer no longer lays the table that a stored guess
 * was made on, as after a change to the armoury.
 */
export function sceneOf(saved: SavedRound, own: Pick<RoundState, "gunnery" | "arms">): Scene | null {
  const first = DRILL_RULES[saved.drill].oneTable ? 1 : saved.number;
  let scene = dealt(saved, first, own);
  for (const earlier of saved.shots.filter(({ number }) => number >= first && number < saved.number)) {
    const again = refired(scene, saved, earlier);
    if (!again) return null;
    scene = carriedOn(stepped(again, "goOn"), earlier.number);
  }
  const fired = currentShot(saved);
  if (!fired) return scene;
  const placed = refired(scene, saved, fired);
  if (!placed || saved.step === "placed") return placed;
  const resolved = stepped(placed, "goOn");
  return saved.step === "measured" ? stepped(resolved, "measure") : resolved;
}

/** Takes in any shot that the record has and this round lacks, or has with another guess. */
export function withRecorded(saved: SavedRound, record: RecordedRound): SavedRound {
  const isKnown = (shot: RecordedShot): boolean =>
    saved.shots.some(
      ({ number, guess, call }) => number === shot.number && guess === shot.guess && call === shot.call,
    );
  const isFinished =
    shotCountOf(record) >= DRILL_RULES[saved.drill].shots && !record.shots.some((shot) => shot.withheld);
  const news = record.shots.filter((shot) => !isKnown(shot));
  if (record.id !== saved.id || (news.length === 0 && !record.sealedTotals)) return saved;

  const kept = saved.shots.filter((shot) => !news.some(({ number }) => number === shot.number));
  const shots = [...kept, ...news].sort((one, other) => one.number - other.number);
  const number = Math.max(saved.number, shots.at(-1)?.number ?? 1);
  const latest = news.find((shot) => shot.number === number);
  const step = isFinished || saved.step === "ended" ? "ended" : latest ? "placed" : saved.step;
  return { ...saved, shots, number, step, sealedTotals: record.sealedTotals };
}

/** Of two rounds that were begun at the same time, the one that was stored is played. */
export const caughtUp = (mine: SavedRound, stored: SavedRound): SavedRound =>
  mine.id !== stored.id && mine.serial === stored.serial ? stored : agreed(mine, stored);
