import { type RecordedRound, releasedPart, shotCountOf } from "../../../coach/record";
import { counted } from "../../../formats/words";
import type { Spur } from "../play/review/standing";
import { dateOfDaily } from "../play/round/dealing";

const DAILY_SHOTS = 10;

/** A date is read as midnight UTC, so that no day is longer than another. */
const dayOf = (date: string): number => Date.parse(date) / 86_400_000;

export type Streak = Spur & { readonly isDoneToday: boolean };

/** The days in a row with a finished Daily. It stands until today is over. `today` is the player's own date. */
export function streakOf(record: readonly RecordedRound[], today: string): Streak {
  const days = new Set(
    record
      .filter((round) => round.drill === "daily" && shotCountOf(releasedPart(round)) >= DAILY_SHOTS)
      .map(({ id }) => dayOf(dateOfDaily(id))),
  );
  const isDoneToday = days.has(dayOf(today));
  const last = dayOf(today) - (isDoneToday ? 0 : 1);
  let length = 0;
  while (days.has(last - length)) length += 1;
  return {
    label: "Daily streak",
    value: length > 0 ? counted(length, "day") : "None yet",
    detail: isDoneToday ? "Today's is done. There is a new Daily tomorrow." : "",
    isDoneToday,
  };
}
