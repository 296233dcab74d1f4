import type { Cause } from "../../../../coach/findings";
import type { Shot } from "../../../../coach/shot";
import { ascending, median, quantile } from "../../../../coach/statistics";
import { counted } from "../../../../formats/words";
import type { Lengths } from "../../../../table/lengths";
import { leanWording, percent } from "./miss-wording";
import { type Axis, type Box, type Place, type Plot, roundStep, ticksOver } from "./plot";

/** Percent, negative when short. */
const leanOf = ({ guess, distance }: Shot): number => (100 * (guess - distance)) / distance;

const NEAR_PERCENT = 10;

/** A foot, or the round figure that is nearest to one, in the player's unit. */
const footOf = ({ name }: Lengths): number => (name === "inches" ? 12 : 30);

/** A unit that is a word is said once, in the axis's label, since a phone has no room for it at every tick. */
function withUnitOnce(axis: Axis, { mark }: Lengths): Axis {
  if (mark === mark.trim() || !axis.ticks.every(({ label }) => label.includes(mark))) return axis;
  return {
    label: `${axis.label} (${mark.trim()})`,
    ticks: axis.ticks.map(({ at, label }) => ({ at, label: label.replace(mark, "") })),
  };
}

/** Guess against true distance. Give it only shots whose distance the player may see. */
export function guessPlot(shots: readonly Shot[], lengths: Lengths): Plot {
  const { perInch } = lengths;
  const foot = footOf(lengths);
  // A slip of 240 for 24 goes off the scale, so that it does not squash the rest.
  const longest = Math.max(
    ...shots.map(({ guess, distance }) => Math.max(distance, Math.min(guess, 1.2 * distance))),
  );
  const feet = Math.max(1, (longest * perInch) / foot);
  const step = feet <= 3 ? 0.5 : feet <= 7 ? 1 : Math.ceil(feet / 6);
  const end = foot * step * Math.ceil(feet / step);
  const top = end / perInch;
  const ticks = ticksOver(0, end, foot * step, (figure) => lengths.size(figure / perInch));
  const leans = shots.map(leanOf);
  const short = leans.filter((lean) => lean < -NEAR_PERCENT).length;
  const long = leans.filter((lean) => lean > NEAR_PERCENT).length;
  const near = shots.length - short - long;
  const spread = NEAR_PERCENT / 100;
  return {
    title: "Guess against true distance",
    summary: `Of ${counted(shots.length, "guess", "guesses")}, ${near} fell within ${NEAR_PERCENT}%, ${short} shorter and ${long} longer.`,
    x: withUnitOnce({ label: "True distance", ticks }, lengths),
    y: withUnitOnce({ label: "Your guess", ticks }, lengths),
    dots: shots.map(({ guess, distance }) => [distance / top, guess / top]),
    reference: [
      [0, 0],
      [1, 1],
    ],
    band: [
      [0, 0],
      [1 / (1 + spread), 1],
      [1, 1],
      [1, 1 - spread],
    ],
    corners: ["Long", "Short"],
    key: { dot: "A shot", reference: "Exact", band: `Within ${NEAR_PERCENT}%` },
    table: [],
  };
}

type Group = { readonly label: string; readonly shots: readonly Shot[] };

const FEWEST_FOR_A_BOX = 5;
/** No guess can be shorter, so no scale runs further. */
const SHORTEST_PERCENT = 100;
const GOLDEN_RATIO = 1.618034;

/** How short or long each group of shots fell: every shot, with the group's median and middle half. */
function leanPlot(title: string, across: string, groups: readonly Group[], lengths: Lengths): Plot {
  const sizes = ascending(groups.flatMap(({ shots }) => shots.map((shot) => Math.abs(leanOf(shot)))));
  const widest = Math.max(
    10,
    Math.min(SHORTEST_PERCENT, quantile(sizes, 0.97), 4 * quantile(sizes, 0.5)) || 0,
  );
  const step = roundStep(widest, 3);
  const reach = step * Math.ceil(widest / step);
  const height = (lean: number): number => 0.5 + lean / (2 * reach);
  const dots: Place[] = [];
  const boxes: Box[] = [];
  const table = [[across, "Shots", "Median", "Middle half"]];
  const medians: string[] = [];
  for (const [index, { label, shots }] of groups.entries()) {
    const x = (index + 0.5) / groups.length;
    for (const [at, shot] of shots.entries())
      dots.push([x + ((((at * GOLDEN_RATIO + 0.5) % 1) - 0.5) * 0.6) / groups.length, height(leanOf(shot))]);
    if (shots.length < FEWEST_FOR_A_BOX) {
      table.push([label, String(shots.length), "Too few", "Too few"]);
      continue;
    }
    const leans = ascending(shots.map(leanOf));
    const [low, middle, high] = [quantile(leans, 0.25), quantile(leans, 0.5), quantile(leans, 0.75)];
    const inches = median(shots.map(({ guess, distance }) => guess - distance));
    const lean =
      Math.abs(middle) < 0.5
        ? leanWording(middle)
        : `${lengths.distance(Math.abs(inches))} ${middle < 0 ? "short" : "long"} (${percent(Math.abs(middle))})`;
    boxes.push({ x, low: height(low), middle: height(middle), high: height(high) });
    table.push([label, String(shots.length), lean, `${leanWording(low)} to ${leanWording(high)}`]);
    medians.push(`${label}: ${lean}.`);
  }
  return {
    title,
    summary:
      medians.length > 0
        ? `Medians. ${medians.join(" ")}`
        : `A median needs ${FEWEST_FOR_A_BOX} shots in a group.`,
    x: withUnitOnce(
      {
        label: across,
        ticks: groups.map(({ label }, index) => ({ at: (index + 0.5) / groups.length, label })),
      },
      lengths,
    ),
    y: {
      label: "Error",
      ticks: ticksOver(
        -reach,
        reach,
        step,
        (lean) => `${lean > 0 ? "+" : lean < 0 ? "−" : ""}${percent(Math.abs(lean))}`,
      ),
    },
    dots,
    boxes,
    reference: [
      [0, 0.5],
      [1, 0.5],
    ],
    corners: ["Long", "Short"],
    key: { dot: "A shot", ...(boxes.length > 0 && { box: "Median and middle half" }) },
    table,
  };
}

/** Each band is its label and its top, which belongs to the next band. */
function inBands(
  shots: readonly Shot[],
  valueIn: (shot: Shot) => number,
  bands: [string, number][],
): Group[] {
  const bandOf = (shot: Shot): number => bands.findIndex(([, top]) => valueIn(shot) < top);
  return bands.map(([label], band) => ({ label, shots: shots.filter((shot) => bandOf(shot) === band) }));
}

export function rangePlot(shots: readonly Shot[], lengths: Lengths): Plot {
  const foot = footOf(lengths);
  const bands: [string, number][] = [
    [`To ${foot}${lengths.mark}`, 1],
    ...[2, 3, 4].map((feet): [string, number] => [
      `${(feet - 1) * foot}–${feet * foot}${lengths.mark}`,
      feet,
    ]),
    [`${4 * foot}${lengths.mark} up`, Infinity],
  ];
  const groups = inBands(shots, ({ distance }) => (distance * lengths.perInch) / foot, bands);
  return leanPlot("Error by range", "True distance", groups, lengths);
}

/** The shots behind a finding, set out so that its cause can be seen. */
export const FINDING_PLOTS: Readonly<Record<Cause, (shots: readonly Shot[], lengths: Lengths) => Plot>> = {
  overall: (shots, lengths) => {
    const half = Math.floor(shots.length / 2);
    const groups = [
      { label: "Earlier", shots: shots.slice(0, half) },
      { label: "Later", shots: shots.slice(half) },
    ];
    return leanPlot("Error on earlier and later shots", "Shots fired", groups, lengths);
  },
  range: (shots, lengths) => ({ ...rangePlot(shots, lengths), title: "Error on close and long shots" }),
  depth: (shots, lengths) => {
    const groups = inBands(shots, ({ angle = 90 }) => angle, [
      ["Along", 30],
      ["Slanting", 60],
      ["Across", Infinity],
    ]);
    return leanPlot("Error by direction of fire", "Line of fire to your view", groups, lengths);
  },
  hidden: (shots, lengths) => {
    const groups = [
      { label: "In the open", shots: shots.filter(({ hidden }) => !hidden) },
      { label: "Hidden", shots: shots.filter(({ hidden }) => hidden) },
    ];
    return leanPlot("Error on open and hidden targets", "Target", groups, lengths);
  },
};
