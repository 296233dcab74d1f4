import { baseFootprint } from "../../../../table/base";
import type { Lengths } from "../../../../table/lengths";
import { minus, turned } from "../../../../table/plane";
import { type ModelRef, miniatureAt, type Table, unitAt } from "../../../../table/table";

const NUMBERS = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FEWEST_FILES = 3;
/** In inches: how far from touching two bases of one rank may be. */
const LOOSEST = 0.03;

/** As players reckon: a 25 mm base is an inch, and five 20 mm files are four. */
function reckoned(inches: number, lengths: Lengths): number {
  const figure = inches * lengths.perInch;
  const isNearlyWhole = lengths.perInch === 1 && Math.abs(Math.round(figure) / figure - 1) < 0.02;
  return Number(figure.toFixed(isNearlyWhole ? 0 : 1));
}

/** How many bases stand edge to edge in the model's rank. */
function filesBeside(table: Table, ref: ModelRef): number {
  const model = miniatureAt(table, ref);
  const { width } = baseFootprint(model);
  const rank = unitAt(table, ref.unit)
    .models.filter(({ figure, rotation }) => figure === model.figure && rotation === model.rotation)
    .map((other) => turned(minus(other, model), -model.rotation))
    .filter(({ y }) => Math.abs(y) < LOOSEST)
    .map(({ x }) => x);
  const span = Math.max(...rank) - Math.min(...rank);
  return Math.abs(span - (rank.length - 1) * width) < LOOSEST ? rank.length : 1;
}

/** A model's base, or its regiment's frontage, in the player's unit: "five files, 4″". */
export function rulerOf(table: Table, ref: ModelRef, lengths: Lengths): string {
  const model = miniatureAt(table, ref);
  const { width, depth } = baseFootprint(model);
  const files = filesBeside(table, ref);
  const sides = files >= FEWEST_FILES ? [files * width] : [...new Set([width, depth])];
  const size = `${sides.map((side) => reckoned(side, lengths)).join(" × ")}${lengths.mark}`;
  return files >= FEWEST_FILES ? `${NUMBERS[files - FEWEST_FILES] ?? files} files, ${size}` : size;
}
