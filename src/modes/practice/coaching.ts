import { type Cause, findingsIn } from "../../coach/findings";
import { feedsFindings } from "../../coach/record";
import { recentRounds } from "../../library/record/record-store";
import type { Lengths } from "../../table/lengths";
import { guessesIn } from "./play/progress/coaching";
import { presentRecentForm, type RecentForm } from "./play/progress/recent-form";

export const readRecentForm = async (lengths: Lengths): Promise<RecentForm> =>
  presentRecentForm(await recentRounds(), lengths);

/** The coach's findings take turns, round by round. A round that is already dealt keeps its own while that holds. */
export async function weakSpotFor(serial: number, dealt?: Cause): Promise<Cause | undefined> {
  const rounds = await recentRounds();
  const { findings } = findingsIn(guessesIn(rounds.filter(({ drill }) => feedsFindings(drill))));
  return (findings.find(({ cause }) => cause === dealt) ?? findings[serial % findings.length])?.cause;
}
