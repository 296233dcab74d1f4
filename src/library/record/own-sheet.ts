import { hashOf } from "../../chance/random";
import type { RecordedRound, RecordedShot } from "../../coach/record";

/** A row of a player's own sheet. It has no name, so it is known only by what it holds. */
export type SheetRow = { readonly shot: RecordedShot; readonly isDated: boolean };

const ID_START = "sheet-";
const ROUND_SHOTS = 10;

const fromSheets = (record: readonly RecordedRound[]): RecordedShot[] =>
  record.flatMap(({ id, shots }) => (id.startsWith(ID_START) ? shots : []));

/** A sheet that is converted to centimetres still holds the same rows. */
const lengthsOf = ({ guess, distance }: RecordedShot): string => `${guess.toFixed(3)}/${distance.toFixed(3)}`;

export type SheetNews = {
  /** The rows that no earlier sheet has brought. */
  readonly fresh: readonly SheetRow[];
  /** Shots that came in beside this sheet's known rows, but that it no longer has: perhaps since corrected. */
  readonly dropped: readonly RecordedRound[];
};

/**
 * A shot in the record answers for one row, in any order, so a pair that a sheet has three times and the record
 * twice is added once. A dated row must have the same date too.
 */
export function newsIn(rows: readonly SheetRow[], record: readonly RecordedRound[]): SheetNews {
  const matched = new Set<RecordedShot>();
  const matcher = (keyOf: (shot: RecordedShot) => string): ((shot: RecordedShot) => boolean) => {
    const free = new Map<string, RecordedShot[]>();
    for (const shot of fromSheets(record).filter((one) => !matched.has(one)))
      free.get(keyOf(shot))?.push(shot) ?? free.set(keyOf(shot), [shot]);
    return (shot) => {
      const match = free.get(keyOf(shot))?.pop();
      return match !== undefined && Boolean(matched.add(match));
    };
  };
  const matchDated = matcher((shot) => `${shot.at}/${lengthsOf(shot)}`);
  const unmatched = rows.filter(({ shot, isDated }) => !(isDated && matchDated(shot)));
  const match = matcher(lengthsOf);
  const fresh = unmatched.filter(({ shot, isDated }) => isDated || !match(shot));
  const dropped = record
    .filter(({ shots }) => shots.some((shot) => matched.has(shot)))
    .map((round) => ({ ...round, shots: round.shots.filter((shot) => !matched.has(shot)) }));
  return { fresh, dropped: dropped.filter(({ shots }) => shots.length > 0) };
}

/** Rounds of ten, with names that another device gives the same sheet. */
export function roundsOfRows(rows: readonly SheetRow[], record: readonly RecordedRound[]): RecordedRound[] {
  const held = fromSheets(record).length;
  return Array.from({ length: Math.ceil(rows.length / ROUND_SHOTS) }, (_, round) => {
    const first = round * ROUND_SHOTS;
    const part = rows.slice(first, first + ROUND_SHOTS);
    const print = hashOf(part.map(({ shot, isDated }) => `${isDated && shot.at}/${lengthsOf(shot)}`).join());
    return {
      // Padded, because rounds of the same date come in the order of their names.
      id: `${ID_START}${String(held + first).padStart(6, "0")}-${print.toString(36)}`,
      drill: "real-table",
      at: Math.max(...part.map(({ shot }) => shot.at)),
      shots: part.map(({ shot }, at) => ({ ...shot, number: at + 1 })),
    };
  });
}
