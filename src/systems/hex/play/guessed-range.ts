import type { Stage, Timing } from "../../../activity/stage";
import {
  guessedHex,
  type Hex,
  type HexGrid,
  hexCentre,
  hexIsOnTable,
  hexLabel,
  sameHex,
} from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import { along, directionOf, distanceBetween, type Point, turned } from "../../../table/plane";
import type { HexState, UnderwayIn } from "./state";

/** A locked guess, laid from the centre of `from` toward the centre of `toward`. It ends at `point`, in `hex`. */
export type Guess = {
  readonly inches: number;
  readonly from: Hex;
  readonly toward: Hex;
  readonly point: Point;
  readonly hex: Hex;
};

export const lockGuess = (grid: HexGrid, from: Hex, toward: Hex, inches: number): Guess => ({
  inches,
  from,
  toward,
  ...guessedHex(grid, from, toward, inches),
});

export const trueInches = (grid: HexGrid, { from, toward }: Guess): number =>
  distanceBetween(hexCentre(grid, from), hexCentre(grid, toward));

/** The news of a procedure, after that of its guess, and before the true distance once that is measured. */
export function withGuessNews(
  { before, guess, measured }: UnderwayIn<HexState>,
  onTable: boolean,
  lengths: Lengths,
  news: readonly string[],
): readonly string[] {
  if (!guess) return news;
  const { inches, hex, toward } = guess;
  const where = onTable && hexIsOnTable(before.grid, hex) ? `in ${hexLabel(hex)}` : "off the table";
  const verdict =
    onTable && sameHex(hex, toward) ? "the target’s hex" : `not the target’s hex, ${hexLabel(toward)}`;
  const truth = `True distance ${lengths.distance(trueInches(before.grid, guess))}, from centre to centre.`;
  return [
    `Your guess of ${lengths.distance(inches)} ends ${where}: ${verdict}.`,
    ...news,
    ...(measured ? [truth] : []),
  ];
}

/** The same for every length, or the time that the tape takes would measure it. */
export const TAPE_SECONDS = 0.55;

const RUNNING: Timing = { start: 0, seconds: TAPE_SECONDS };

/** The guess's tape. Once it is measured, the true distance lies beside it. */
export function guessStaging(
  { before: { grid }, guess, plays, measured }: UnderwayIn<HexState>,
  lengths: Lengths,
): Pick<Stage, "tapes" | "rings" | "labels"> {
  if (!guess) return {};
  const from = hexCentre(grid, guess.from);
  const to = hexCentre(grid, guess.toward);
  const beside = (point: Point): Point => along(point, turned(directionOf(from, to), -90), 0.6);
  const tape = { id: "tape", from, to: guess.point, timing: plays?.tape ? RUNNING : undefined };
  const timing = plays?.tape ? { start: TAPE_SECONDS, seconds: 0 } : undefined;
  const rings = [
    { id: "guess", at: guess.point, diameter: 0.6, style: "solid", tone: "guess", timing },
  ] as const;
  if (!measured) return { tapes: [tape], rings };
  const [guessed, truth] = [lengths.distance(guess.inches), lengths.distance(trueInches(grid, guess))];
  return {
    tapes: [tape, { id: "truth", from: beside(from), to: beside(to), tone: "truth" }],
    rings,
    labels: [
      { id: "guess", at: { ...guess.point, z: 0 }, text: `Guess ${guessed}`, tone: "guess" },
      { id: "truth", at: { ...beside(to), z: 0 }, text: `True ${truth}`, tone: "truth" },
    ],
  };
}
