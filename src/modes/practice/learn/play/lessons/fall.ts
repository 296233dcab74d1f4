import type { Ring } from "../../../../../activity/stage";
import { roughly } from "../../../../../activity/working/method";
import type { Lengths } from "../../../../../table/lengths";
import { along, directionOf, distanceBetween, type Point, turned } from "../../../../../table/plane";
import { isOnTable } from "../../../../../table/table";
import { countedInches, countOf, labelAt } from "../drawing";
import type { Drawing, Layout, Lesson } from "../lesson";
import { logUniform, OWN_BASE_INCHES, placed, templateIn } from "../placing";

const MOST_WIDTHS = 4;

/** `called` is the range of the last shot, which fell where it was aimed. */
function layout(
  { firer, target }: Pick<Layout, "firer" | "target">,
  called: number,
  lengths: Lengths,
): Layout {
  const [size] = lengths.tables;
  const diameter = templateIn(lengths);
  const fell = (widths: number): Point =>
    along(firer, directionOf(firer, target), OWN_BASE_INCHES + called + widths * diameter);
  const last: Drawing = {
    templates: [{ id: "last shot", at: fell(0), diameter, tone: "plain" }],
    labels: [labelAt(fell(0), `Last shot: ${lengths.size(called)}`)],
  };
  // They run both ways, so that they do not say where the target is.
  const widths = (count: number): Ring[] =>
    Array.from({ length: 2 * count + 1 }, (_, index) => index - count)
      .filter((step) => step !== 0 && called + step * diameter > 0 && isOnTable(size, fell(step)))
      .map((step) => ({ id: `width ${step}`, at: fell(step), diameter, style: "solid", tone: "guess" }));
  const told = `Your last call was ${lengths.size(called)}, and its ${lengths.size(diameter)} template is still down.`;
  return {
    size,
    firer,
    target,
    aids: {
      all: { ...last, rings: widths(MOST_WIDTHS), text: `${told} Count rings to the target.` },
      some: { ...last, rings: widths(1), text: `${told} Correct it.` },
      none: { ...last, text: `${told} Correct it.` },
    },
    solution({ distance }) {
      const off = Math.abs(distance - called);
      const [how, then] = distance > called ? ["short", "add"] : ["long", "take off"];
      return `${lengths.size(called)} was about ${countOf(off / diameter, "template")} ${how}, so ${then} ${roughly(countedInches(off, diameter), lengths)}.`;
    },
  };
}

function example(lengths: Lengths): Layout {
  const firer = { x: 20, y: 9 };
  const called = lengths.square * 2;
  const target = along(firer, turned({ x: 1, y: 0 }, 20), OWN_BASE_INCHES + called + 2 * templateIn(lengths));
  return layout({ firer, target }, called, lengths);
}

export const fall: Lesson = {
  about: "Your last shot is a measurement. Correct from it.",
  example,
  show(lengths) {
    const { aids } = example(lengths);
    const { size, square } = lengths;
    const template = templateIn(lengths);
    return [
      {
        ...aids.none,
        text: `You called ${size(square * 2)} and fell short. Good: now you know exactly where ${size(square * 2)} is. Note where the template went down, before any card or dice move it.`,
      },
      {
        ...aids.all,
        text: `Don't guess the whole range again. The template is ${size(template)} wide, so count templates from its centre to the target.`,
      },
      {
        ...aids.none,
        text: `Two templates short: add ${size(template * 2)}, and call ${size(square * 2 + template * 2)}. Make the whole correction at once. If they have moved since, allow for that too.`,
      },
    ];
  },
  deal(chance, lengths) {
    const [size] = lengths.tables;
    const { x, y } = turned({ x: logUniform(chance, 15, 40), y: 0 }, chance.uniform(0, 60));
    const ends = placed(chance, size, x, y);
    const distance = distanceBetween(ends.firer, ends.target) - OWN_BASE_INCHES;
    // Far enough out that calling the same again never passes.
    const off = distance * chance.uniform(0.15, 0.3);
    const fits = isOnTable(size, along(ends.target, directionOf(ends.firer, ends.target), off + 2));
    const called = distance + off * (fits ? chance.pick([-1, 1]) : -1);
    return layout(ends, Math.round(called * lengths.perInch) / lengths.perInch, lengths);
  },
};
