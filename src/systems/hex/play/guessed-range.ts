import type { Stage, Timing } from "../../../activity/stage";
import { type Reading, read, refused } from "../../../formats/reading";
import { guessedHex, type Hex, type HexGrid, hexCentre, hexLabel, sameHex } from "../../../table/hexes";
import { formatInches, parseLength } from "../../../table/length";
import { LENGTH_REFUSALS } from "../../../table/length-wording";
import { along, directionOf, distanceBetween, type Point, turned } from "../../../table/plane";

/** A locked guess, laid from the centre of `from` toward the centre of `toward`. It ends at `point`, in `hex`. */
export type Guess = {
  readonly inches: number;
  readonly from: Hex;
  readonly toward: Hex;
  readonly point: Point;
  readonly hex: Hex;
};

export function lockGuess(grid: HexGrid, from: Hex, toward: Hex, typed: string): Reading<Guess> {
  const length = parseLength(typed);
  if (!length.ok) return refused(LENGTH_REFUSALS[length.refusal]);
  const { inches } = length;
  return read({ inches, from, toward, ...guessedHex(grid, from, toward, inches) });
}

const trueInches = (grid: HexGrid, { from, toward }: Guess): number =>
  distanceBetween(hexCentre(grid, from), hexCentre(grid, toward));

export function guessNews({ inches, hex, toward }: Guess, onTable: boolean): string {
  const where = onTable ? `in ${hexLabel(hex)}` : "off the table";
  const verdict =
    onTable && sameHex(hex, toward) ? "the target’s hex" : `not the target’s hex, ${hexLabel(toward)}`;
  return `Your guess of ${formatInches(inches)} ends ${where}: ${verdict}.`;
}

export const truthNews = (grid: HexGrid, guess: Guess): string =>
  `True distance ${formatInches(trueInches(grid, guess))}, from centre to centre.`;

/** The same for every length, or the time that the tape takes would measure it. */
export const TAPE_SECONDS = 0.55;

const RUNNING: Timing = { start: 0, seconds: TAPE_SECONDS };

/** The guess's tape, running out if `runs`. Once `measured`, the true distance lies beside it. */
export function guessStaging(
  grid: HexGrid,
  guess: Guess,
  { runs, measured }: { runs: boolean; measured: boolean },
): Required<Pick<Stage, "tapes" | "rings" | "labels">> {
  const from = hexCentre(grid, guess.from);
  const to = hexCentre(grid, guess.toward);
  const beside = (point: Point): Point => along(point, turned(directionOf(from, to), -90), 0.6);
  const tape = { id: "tape", from, to: guess.point, timing: runs ? RUNNING : undefined };
  const timing = runs ? { start: TAPE_SECONDS, seconds: 0 } : undefined;
  const rings = [
    { id: "guess", at: guess.point, diameter: 0.6, style: "spot", tone: "guess", timing },
  ] as const;
  if (!measured) return { tapes: [tape], rings, labels: [] };
  return {
    tapes: [tape, { id: "truth", from: beside(from), to: beside(to), tone: "truth" }],
    rings,
    labels: [
      {
        id: "guess",
        at: { ...guess.point, z: 0 },
        text: `Guess ${formatInches(guess.inches)}`,
        tone: "guess",
      },
      {
        id: "truth",
        at: { ...beside(to), z: 0 },
        text: `True ${formatInches(trueInches(grid, guess))}`,
        tone: "truth",
      },
    ],
  };
}
