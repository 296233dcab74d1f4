import type { Lengths } from "../../table/lengths";
import { middleOf, type Point } from "../../table/plane";
import { groundHeight, type Piece } from "../../table/terrain";
import { squaresOn } from "../squares";
import type { Label, Line, Stage, Timing } from "../stage";
import type { Working } from "./working";

/** The two legs, each with its length. */
export function legsOf(
  { plan, words }: Working,
  terrain: readonly Piece[],
  timing?: Timing,
): { lines: Line[]; labels: Label[] } {
  const { from, corner, to, axis } = plan;
  const startsAcross = corner[axis] === from[axis];
  const legs = (
    [
      [from, corner, startsAcross ? "across" : "deep"],
      [corner, to, startsAcross ? "deep" : "across"],
    ] as const
  ).map(([from, to, id]) => ({ id, from, to, tone: id === "across" ? "good" : "blue", timing }) as const);
  const onGround = (point: Point): Label["at"] => ({ ...point, z: groundHeight(terrain, point) });
  return {
    lines: legs.map((leg) => ({ ...leg, style: "arrow" })),
    labels: legs.map(({ from, to, ...leg }) => ({
      ...leg,
      at: onGround(middleOf([from, to])),
      text: words[leg.id],
    })),
  };
}

/** Draws the working: marks on the tape named "truth" (which is laid, if the stage has none), the squares and the legs. */
export function withWorking(stage: Stage, working: Working, lengths: Lengths): Stage {
  const { tapes = [], lines = [], labels = [] } = stage;
  const laid = tapes.find(({ id }) => id === "truth");
  const timing = laid?.timing;
  const legs = legsOf(working, stage.terrain, timing);
  const squares = squaresOn(stage.size, lengths.square).filter(
    ({ id }) => !lines.some((line) => line.id === id),
  );
  return {
    ...stage,
    tapes: [
      ...tapes.filter((tape) => tape !== laid),
      { id: "truth", tone: "truth", ...working.plan.tape, ...laid, marksEvery: lengths.tapeMark },
    ],
    lines: [...squares.map((line) => ({ ...line, timing })), ...lines, ...legs.lines],
    labels: [...labels, ...legs.labels],
  };
}
