import { BAND_NAMES, BANDS, type Band, type BandName } from "../../../../coach/dealer/draws";
import { bandOf, feedsFindings, type RecordedRound, type RecordedShot } from "../../../../coach/record";
import type { Lengths } from "../../../../table/lengths";

/** "18–48″" */
export const bandWording = ({ low, high }: Band, lengths: Lengths): string =>
  `${Math.round(low * lengths.perInch)}–${lengths.distance(high, 0)}`;

export type BandShots = { readonly band: BandName; readonly name: string; readonly shots: RecordedShot[] };

/** The unaided guesses dealt in each narrower band that has any. The full band's figure is the headline. */
export function shotsByBand(rounds: readonly RecordedRound[], lengths: Lengths): BandShots[] {
  const unaided = rounds.flatMap(({ drill, shots }) =>
    feedsFindings(drill) ? shots.filter(({ band, aided, withheld }) => band && !aided && !withheld) : [],
  );
  return BAND_NAMES.filter((band) => band !== "full")
    .map((band) => ({
      band,
      name: bandWording(BANDS[band], lengths),
      shots: unaided.filter((shot) => bandOf(shot) === band),
    }))
    .filter(({ shots }) => shots.length > 0);
}
