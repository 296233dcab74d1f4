import * as shooting from "../../../../activity/shot";
import { type RecordedRound, type RecordedShot, shotCountOf } from "../../../../coach/record";
import { dealOf } from "../../formats/deal";
import { agreed, type SavedRound } from "../../formats/saved-round";
import { dealt } from "./dealing";
import { type DrillRules, shotsIn } from "./drill-rules";
import { aimedAs, answered } from "./firing";
import { currentShot, type Scene, type Supplies } from "./state";

export const isSameLength = (one: number | undefined, other: number): boolean =>
  one !== undefined && Math.abs(one - other) < 1e-6;

/** Fires a stored shot again. Its cards come from the same seed, so they fall as they did. */
function refired(rules: DrillRules, scene: Scene, fired: RecordedShot): Scene | null {
  const deal = dealOf(fired);
  const aimed = deal && rules.choosesTarget ? aimedAs(scene, deal) : scene;
  const { shot, distance } = answered(rules, aimed, { ...fired, shortBy: deal?.shortBy });
  return isSameLength(distance, fired.distance) ? { ...scene, shot } : null;
}

const stepped = (scene: Scene, type: "goOn" | "measure"): Scene => ({
  ...scene,
  shot: shooting.step(scene.shot, { type }),
});

/**
 * The table as a saved round left it. It is null if the dealer no longer lays the table that a stored guess
 * was made on, as after a change to the armoury.
 */
export function sceneOf(saved: SavedRound, supplies: Supplies): Scene | null {
  const { rules } = supplies;
  const first = rules.carryOn ? 1 : saved.number;
  let scene = dealt(saved, first, supplies);
  for (const earlier of saved.shots.filter(({ number }) => number >= first && number < saved.number)) {
    const again = refired(rules, scene, earlier);
    if (!again || !rules.carryOn) return null;
    scene = rules.carryOn(stepped(again, "goOn"), earlier.number, saved);
  }
  const fired = currentShot(saved);
  if (!fired) return scene;
  const placed = refired(rules, scene, fired);
  if (!placed || saved.step === "placed") return placed;
  const resolved = stepped(placed, "goOn");
  return saved.step === "measured" ? stepped(resolved, "measure") : resolved;
}

/** Takes in any shot that the record has and this round lacks, or has with another guess. */
export function withRecorded(rules: DrillRules, saved: SavedRound, record: RecordedRound): SavedRound {
  const isKnown = (shot: RecordedShot): boolean =>
    saved.shots.some(
      ({ number, guess, call }) => number === shot.number && guess === shot.guess && call === shot.call,
    );
  const isFinished =
    shotCountOf(record) >= shotsIn(rules, saved) && !record.shots.some((shot) => shot.withheld);
  const news = record.shots.filter((shot) => !isKnown(shot));
  if (record.id !== saved.id || (news.length === 0 && !record.sealedTotals)) return saved;

  const kept = saved.shots.filter((shot) => !news.some(({ number }) => number === shot.number));
  const shots = [...kept, ...news].sort((one, other) => one.number - other.number);
  const number = Math.max(saved.number, shots.at(-1)?.number ?? 1);
  const latest = news.find((shot) => shot.number === number);
  const step = isFinished || saved.step === "ended" ? "ended" : latest ? "placed" : saved.step;
  return { ...saved, shots, number, step, sealedTotals: record.sealedTotals };
}

/**
 * Of two rounds that were begun at the same time, the one that was stored is played. A round on another table or
 * another challenge belongs to the tab that has its address.
 */
export function caughtUp(mine: SavedRound, stored: SavedRound): SavedRound {
  if (mine.subject !== stored.subject) return mine;
  return mine.id !== stored.id && mine.serial === stored.serial ? stored : agreed(mine, stored);
}
