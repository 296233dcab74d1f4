import { feedsFindings, type RecordedRound, releasedPart, shotCountOf } from "../../../../coach/record";
import { missOf } from "../../../../coach/shot";
import { ascending, median, quantile } from "../../../../coach/statistics";
import { TYPICAL_WINDOW, type TypicalMiss, typicalMiss } from "../../../../coach/typical-miss";
import { counted } from "../../../../formats/words";
import { guessesIn, typicalWording } from "./coaching";
import { percent } from "./miss-wording";
import { type Place, type Plot, roundStep, ticksOver } from "./plot";
import { fitToTotal } from "./sealed";

/** The typical miss is worked out at no more places than a small plot can show. */
const MOST_PLACES = 120;
const TABLE_ROWS = 20;
/** A shorter round, or a drill in which one shot tells of the next, is too easily the best. */
const FULL_ROUND = 10;

/** Each round's median miss, and the typical miss as it stood after that round. */
export function trendPlot(rounds: readonly RecordedRound[]): Plot | undefined {
  const rated = guessesIn(rounds).filter((shot) => shot.rated);
  let ratedSoFar = 0;
  const played = rounds.flatMap((round) => {
    const shots = guessesIn([round]);
    const misses = fitToTotal(shots).map(missOf);
    const miss = misses.length > 0 ? median(misses) : round.sealedTotals?.medianMiss;
    const ratedHere = shots.filter((shot) => shot.rated).length;
    ratedSoFar += ratedHere;
    const isFull = feedsFindings(round.drill) && shotCountOf(releasedPart(round)) >= FULL_ROUND;
    return miss === undefined ? [] : [{ miss, isFull, isRated: ratedHere > 0, ratedSoFar }];
  });
  const latest = played.at(-1);
  if (!latest) return undefined;

  const typicalAfter = (index: number): TypicalMiss | undefined => {
    const end = played[index]?.ratedSoFar ?? 0;
    return typicalMiss(rated.slice(Math.max(0, end - TYPICAL_WINDOW), end));
  };
  const every = Math.ceil(played.length / MOST_PLACES);
  const typical = played.flatMap((_, index) => {
    const then = (played.length - 1 - index) % every === 0 && typicalAfter(index);
    return then ? [{ index, ...then }] : [];
  });

  const misses = ascending(played.map(({ miss }) => miss));
  const highest = Math.max(
    5,
    Math.min(quantile(misses, 1), 4 * quantile(misses, 0.5)),
    ...typical.map(({ miss }) => miss),
  );
  const step = roundStep(highest, 5);
  const top = step * Math.ceil((1.02 * highest) / step);
  const last = Math.max(5, played.length);
  const place = (index: number, miss: number): Place => [(index + 0.5) / last, miss / top];
  const marks = (isRated: boolean): Place[] =>
    played.flatMap((round, index) => (round.isRated === isRated ? [place(index, round.miss)] : []));
  const [dots, rings] = [marks(true), marks(false)];
  const newest = played.slice(-TABLE_ROWS).map(({ miss }, at, shown) => {
    const index = played.length - shown.length + at;
    const then = typicalAfter(index);
    return [(index + 1).toLocaleString("en"), percent(miss), then ? typicalWording(then) : "Too few shots"];
  });
  const [best] = ascending(played.filter(({ isFull }) => isFull).map(({ miss }) => miss));
  return {
    title: "Round by round",
    summary:
      played.length === 1
        ? `Your first round had a median miss of ${percent(latest.miss)}.`
        : `The median miss of ${counted(played.length, "round")}. The latest was ${percent(latest.miss)}${best === undefined ? "" : `, and the best round of ten ${percent(best)}`}.`,
    x: {
      label: "Round",
      ticks: ticksOver(0.5, last + 0.5, roundStep(last, 6), (round) => round.toLocaleString("en")),
    },
    y: { label: "Miss (lower is better)", ticks: ticksOver(0, top, step, percent) },
    dots,
    rings,
    line: typical.map(({ index, miss }) => place(index, miss)),
    band: [
      ...typical.map(({ index, high }) => place(index, high)),
      ...typical.toReversed().map(({ index, low }) => place(index, low)),
    ],
    key: {
      ...(dots.length > 0 && { dot: "A round" }),
      ...(rings.length > 0 && { ring: "Unrated round" }),
      ...(typical.length > 1 && { line: "Typical miss", band: "Its interval" }),
    },
    table: [["Round", "Median miss", "Typical miss then"], ...newest.reverse()],
  };
}
