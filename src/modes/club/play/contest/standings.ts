import { scoreOf } from "../../../../coach/shot";
import type { Lengths } from "../../../../table/lengths";
import type { ContestRecord, ContestRound } from "../../formats/contest-record";

export type Standing = {
  readonly player: number;
  readonly name: string;
  readonly total: number;
  /** Players with equal totals share a place, and the places after them are skipped. */
  readonly place: number;
  readonly shared: boolean;
};

/** A round sat out, or played before a latecomer came, scores nothing. */
export function scoreIn({ distance, guesses }: ContestRound, player: number): number {
  const guess = guesses[player];
  return guess ? scoreOf({ guess, distance }) : 0;
}

export function standings({ players, rounds }: Pick<ContestRecord, "players" | "rounds">): Standing[] {
  const totals = players.map((name, player) => ({
    player,
    name,
    total: rounds.reduce((sum, round) => sum + scoreIn(round, player), 0),
  }));
  return totals
    .map((own) => ({
      ...own,
      place: 1 + totals.filter(({ total }) => total > own.total).length,
      shared: totals.filter(({ total }) => total === own.total).length > 1,
    }))
    .sort((a, b) => a.place - b.place);
}

/** Everyone who came closest, by the misses as the room reads them: two that read alike are a tie. */
export function closestIn({ distance, guesses }: ContestRound, lengths: Lengths): number[] {
  const gaps = guesses.map((guess) =>
    guess ? Number.parseFloat(lengths.compared(guess, distance).gap ?? "0") : Infinity,
  );
  const least = Math.min(...gaps);
  return gaps.flatMap((gap, player) => (gap < Infinity && gap === least ? [player] : []));
}

type Cell = string | number | null;

/** The header and a row for each player, for a spreadsheet. Lengths are in inches. */
export function resultRows(record: Pick<ContestRecord, "players" | "rounds" | "retired">): Cell[][] {
  const { rounds } = record;
  const inches = (length: number | null | undefined): Cell => (length ? Number(length.toFixed(2)) : null);
  const headings = rounds.flatMap((_, index) =>
    ["guess", "distance", "score"].map((what) => `Round ${index + 1} ${what}`),
  );
  return [
    ["Place", "Player", "Total", ...headings, "Retired"],
    ...standings(record).map(({ place, name, total, player }) => [
      place,
      name,
      total,
      ...rounds.flatMap((round) => [
        inches(round.guesses[player]),
        inches(round.distance),
        scoreIn(round, player),
      ]),
      record.retired.includes(player) ? "yes" : null,
    ]),
  ];
}
