import type { Counter, StageFigure, Tone } from "../../../activity/stage";
import { hexCentre, hexKey } from "../../../table/hexes";
import type { Board, HexForce } from "../rules/board";

export type CounterFace = readonly [tone: Tone, ...lines: string[]];

/** Two still say which unit is which. More would hide the stack. */
const MOST_ALIKE = 2;

/** The counters that players would have put in front of their units. Many alike in one hex become one. */
export function unitCounters<Force extends HexForce>(
  { grid, forces }: Board<Force>,
  figures: readonly StageFigure[],
  facesOf: (force: Force, index: number) => readonly (CounterFace | false | null | undefined)[],
): Counter[] {
  const fronts = new Map(figures.toSorted((a, b) => b.y - a.y).map(({ ref, x, y }) => [ref.unit, { x, y }]));
  const alike = new Map<string, Counter[]>();
  for (const [index, force] of forces.entries()) {
    const at = fronts.get(index) ?? hexCentre(grid, force.hex);
    for (const [tone, ...lines] of facesOf(force, index).filter((face) => !!face)) {
      const key = `${hexKey(force.hex)} ${lines.join(" ")} ${tone}`;
      const group = alike.get(key) ?? [];
      group.push({ id: `${index} ${lines.join(" ")}`, at, lines, tone });
      alike.set(key, group);
    }
  }
  return [...alike.values()].flatMap((group) =>
    group.length > MOST_ALIKE
      ? group.slice(0, 1).map((first) => ({ ...first, lines: [first.lines.join(" "), `×${group.length}`] }))
      : group,
  );
}
