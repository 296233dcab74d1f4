import { roughly } from "../../../../../activity/working/method";
import { MM_PER_INCH } from "../../../../../table/base";
import { FIGURES } from "../../../../../table/figures";
import { distanceToTableEdge, pointAt } from "../../../../../table/firing-line";
import type { Lengths } from "../../../../../table/lengths";
import { newUnit, regiment } from "../../../../../table/new-unit";
import { along, directionOf, type Point, rotationFacing, turned } from "../../../../../table/plane";
import type { TableSize } from "../../../../../table/table";
import { countedInches, countOf, labelAt, lineFrom, together } from "../drawing";
import type { Drawing, Layout, Lesson } from "../lesson";
import { logUniform, OWN_BASE_INCHES, placed } from "../placing";

const FILES = 5;
/** From the line of fire to the middle of the regiment. */
const ASIDE_INCHES = 2.6;
type Troops = "spearman" | "orc";

/** A small table, so that the bases can be seen. */
const sizeIn = ({ tables }: Lengths): TableSize => tables.at(-1) ?? tables[0];

/** As a player reckons it: five 20 mm files are 4″, or 10 cm. */
const frontageOf = (troops: Troops, { perInch }: Lengths): number =>
  Math.round(((FILES * FIGURES[troops].base.width) / MM_PER_INCH) * perInch * 2) / 2 / perInch;

function layout(
  { firer, target }: Pick<Layout, "firer" | "target">,
  troops: Troops,
  lengths: Lengths,
): Layout {
  const size = sizeIn(lengths);
  const frontage = frontageOf(troops, lengths);
  const direction = directionOf(firer, target);
  const line = { start: along(firer, direction, OWN_BASE_INCHES), direction };
  // It stands toward the middle of the table, with its front along the line of fire.
  const aside = turned(direction, direction.x > 0 === firer.y < size.depth / 2 ? 90 : -90);
  const abreast = pointAt(line, frontage / 2);
  const stands = along(abreast, aside, ASIDE_INCHES);
  const place = { ...stands, rotation: rotationFacing(stands, abreast) };
  const named: Drawing = { labels: [labelAt(stands, `Five files: ${lengths.size(frontage)}`)] };
  const stepped = (count: number): Drawing => {
    const at = (step: number): Point => pointAt(line, step * frontage);
    const ticks = Array.from({ length: count + 1 }, (_, step) =>
      lineFrom(along(at(step), aside, -1), along(at(step), aside, 1.6), "thread", "guess"),
    );
    return together(named, { lines: [lineFrom(at(0), at(count), "dashed", "guess"), ...ticks] });
  };
  const known = `The regiment by your gun has five ${FIGURES[troops].base.width} mm files: ${lengths.size(frontage)}.`;
  return {
    size,
    firer,
    target,
    ruler: newUnit(troops, "blue", place, { formation: regiment(FILES, 2) }),
    aids: {
      all: {
        ...stepped(Math.floor(distanceToTableEdge(line, size) / frontage)),
        text: `${known} Count the steps.`,
      },
      some: { ...stepped(1), text: `${known} Step it out from there.` },
      none: { text: known },
    },
    solution: ({ distance }) =>
      `That is about ${countOf(distance / frontage, "frontage")} of ${lengths.size(frontage)}: ${roughly(countedInches(distance, frontage), lengths)}.`,
  };
}

function example(lengths: Lengths): Layout {
  const firer = { x: 11, y: 9 };
  const target = { x: firer.x + OWN_BASE_INCHES + frontageOf("spearman", lengths) * 4.25, y: firer.y };
  return layout({ firer, target }, "spearman", lengths);
}

export const bases: Lesson = {
  about: "Every regiment is a ruler that you may leave on the table.",
  example,
  show(lengths) {
    const { aids } = example(lengths);
    const frontage = frontageOf("spearman", lengths);
    return [
      {
        ...aids.some,
        text: `You know your own bases. A 25 mm base is ${lengths.distance(25 / MM_PER_INCH)}, and five 20 mm files are ${lengths.size(frontage)}. Pick a unit that stands near the line, so that it shrinks as the ground does.`,
      },
      { ...aids.all, text: "Now walk that frontage toward the target, end over end, and count the steps." },
      {
        ...aids.all,
        text: `Four frontages and a bit: ${lengths.size(frontage * 4)}, and ${roughly(frontage / 4, lengths)} more. This is best at short range, since each step adds its own error.`,
      },
    ];
  },
  deal(chance, lengths) {
    const across = logUniform(chance, 10, 28);
    const ends = placed(chance, sizeIn(lengths), across, across * chance.uniform(-0.35, 0.35));
    return layout(ends, chance.pick(["spearman", "orc"] as const), lengths);
  },
};
