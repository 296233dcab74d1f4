import { recentRounds } from "../../library/record/record-store";
import type { Lengths } from "../../table/lengths";
import { presentRecentForm, type RecentForm } from "./play/progress/recent-form";

export const readRecentForm = async (lengths: Lengths): Promise<RecentForm> =>
  presentRecentForm(await recentRounds(), lengths);
