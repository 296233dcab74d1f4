import { WEAK_SPOTS } from "../../coach/dealer/draws";
import { DRILL_LIST } from "../../coach/drill-list";
import type { RecordedRound } from "../../coach/record";
import { type Reading, read } from "../../formats/reading";
import { lengthsOf, UNITS } from "../../kit/lengths";
import { endRound, readRound } from "../../library/record/record-store";
import { freshId } from "../../platform/device";
import { documentOf } from "../../platform/document";
import { today } from "../../platform/download";
import { PRACTICE_SETTINGS, ROUND_IN_PROGRESS } from "./documents";
import { type SavedRound, SCREEN_DRILLS, type ScreenDrill } from "./formats/saved-round";
import { inUnit, type PracticeSettings, USUAL_SET_UP } from "./formats/settings";
import { dailyId, setUpFor } from "./play/round/dealing";
import { withRecorded } from "./play/round/resume";
import { type NewRound, newRound, type RoundSetUp, withSetUp } from "./play/round/step";
import { loadFor, loadRules } from "./supplies";

export type Opened = RoundSetUp;

/** What an address asks for. `subject` is what follows the drill: a weak spot, a saved table or a seed. */
export type Asked = {
  readonly drill: ScreenDrill;
  readonly subject?: string | undefined;
  /** The id of the round whose summary was showing here, before a reload. */
  readonly summary?: string | undefined;
};

/** The round that the address would begin, if it did not go on with `open`. */
async function roundAsked({ drill, subject }: Asked, serial: number, open?: SavedRound): Promise<NewRound> {
  const round = { id: freshId(), drill, serial };
  if (drill === "daily") return { ...round, id: dailyId(today()) };
  if (drill === "challenge") return { ...round, id: `challenge-${subject}`, subject };
  if (drill === "table") return { ...round, subject };
  if (drill === "retry") return { ...round, likes: await (await import("./from-record")).recentLikes() };
  if (drill !== "weak-spot") return round;
  const asked = WEAK_SPOTS.find((spot) => spot === subject);
  return { ...round, weakSpot: await (await import("./from-record")).weakSpotFor(serial, asked, open) };
}

async function roundToPlay(
  asked: Asked,
  last: SavedRound | undefined,
  settings: PracticeSettings,
): Promise<SavedRound> {
  if (last && last.id === asked.summary) return last;
  const open = last?.step === "ended" ? undefined : last;
  const next = await roundAsked(asked, (last?.serial ?? -1) + 1, open);
  if (DRILL_LIST[asked.drill].isShared) {
    if (last?.id === next.id) return last;
  } else if (open && open.weakSpot === next.weakSpot && open.subject === next.subject) {
    // A retry that was opened before there were any misses gives way.
    if (open.likes || !next.likes || open.shots.length > 0) return open;
  }
  if (open) endRound(open);
  return newRound(next, settings);
}

/**
 * A round in progress holds its own copy of its shots, which must go when the record is deleted. A later round
 * takes its place, so that other tabs follow. A shared round stays, because its distances have been seen.
 * Answers with what brings them back.
 */
export async function dropRoundsInProgress(): Promise<() => undefined> {
  const dropped: SavedRound[] = [];
  for (const drill of SCREEN_DRILLS.filter((name) => !DRILL_LIST[name].isShared)) {
    const round = documentOf(ROUND_IN_PROGRESS, drill);
    const last = (await round.settled()).value;
    if (!last?.shots.length) continue;
    const fresh = newRound(
      { id: freshId(), drill, serial: last.serial + 1, subject: last.subject },
      last.setUp,
    );
    await round.change(() => fresh);
    dropped.push(last);
  }
  return () => {
    for (const last of dropped)
      documentOf(ROUND_IN_PROGRESS, last.drill).change((now) => ROUND_IN_PROGRESS.merge?.(now, last));
  };
}

const DAY_MS = 86_400_000;

/** A file can bring unmeasured shots of a round that is not being played here. After a day, they count. */
export async function endAbandonedRounds(rounds: readonly RecordedRound[]): Promise<number> {
  const playing = await Promise.all(
    SCREEN_DRILLS.map((drill) => documentOf(ROUND_IN_PROGRESS, drill).settled()),
  );
  const abandoned = rounds.filter(
    ({ id, at, shots }) =>
      at < Date.now() - DAY_MS &&
      shots.some((shot) => shot.withheld) &&
      !playing.some(({ value }) => value?.id === id),
  );
  return (await Promise.all(abandoned.map(endRound))).length;
}

/** The drill's round in progress, or else a new one. It reads one round, however long the record is. */
export async function openRound(asked: Asked): Promise<Reading<Opened>> {
  const [rules, { value: stored }, { value: units }, { value: last }] = await Promise.all([
    loadRules(asked),
    documentOf(PRACTICE_SETTINGS).settled(),
    documentOf(UNITS).settled(),
    documentOf(ROUND_IN_PROGRESS, asked.drill).settled(),
    // Nearly every round is dealt by these, so they need not wait for the settings.
    loadFor([USUAL_SET_UP]),
  ]);
  if (!rules.ok) return rules;
  const settings = { ...stored, ...inUnit(stored, lengthsOf(units)) };
  const round = await roundToPlay(asked, last, settings);
  const [record, loaded] = await Promise.all([
    readRound(round),
    loadFor([round.setUp, setUpFor(rules.value, round, settings)]),
  ]);
  // The settings may have changed in another drill.
  const saved = withSetUp(
    rules.value,
    withRecorded(rules.value, withSetUp(rules.value, round, settings), record),
    settings,
  );
  return read({ ...loaded, rules: rules.value, saved, settings });
}
