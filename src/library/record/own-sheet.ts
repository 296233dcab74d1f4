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

function counter<Key>(keys: readonly Key[]): (key: Key) => boolean {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => {
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left > 0;
  };
}

/**
 * The rows that no earlier sheet has brought, in any order. A shot in the record answers for one row, so a pair that
 * a sheet has three times and the record twice is added once. A dated row must have the same date too.
 */
export function newRows(rows: readonly SheetRow[], record: readonly RecordedRound[]): SheetRow[] {
  const held = fromSheets(record);
  const dated = (shot: RecordedShot): string => `${shot.at}/${lengthsOf(shot)}`;
  const [takeDated, take] = [counter(held.map(dated)), counter(held.map(lengthsOf))];
  return rows
    .filter(({ shot, isDated }) => !(isDated && takeDated(dated(shot)) && take(lengthsOf(shot))))
    .filter(({ shot, isDated }) => isDated || !take(lengthsOf(shot)));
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
