import { type Cause, findingsIn } from "../../coach/findings";
import { feedsFindings } from "../../coach/record";
import { recentRounds } from "../../platform/record-store";
import { type Coaching, guessesIn, presentCoaching } from "../../play/progress/coaching";

export async function readCoaching(): Promise<Coaching | null> {
  const rounds = await recentRounds();
  return rounds.ok ? presentCoaching(rounds.value) : null;
}

/** The coach's findings take turns, round by round. */
export async function weakSpotFor(serial: number): Promise<Cause | undefined> {
  const rounds = await recentRounds();
  if (!rounds.ok) return undefined;
  const { findings } = findingsIn(guessesIn(rounds.value.filter(({ drill }) => feedsFindings(drill))));
  return findings[serial % findings.length]?.cause;
}
