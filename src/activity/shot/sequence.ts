import { pointAt } from "../../table/firing-line";
import type { Lengths } from "../../table/lengths";
import { along, clamp, distanceBetween, type Point, turned } from "../../table/plane";
import { modelKey, type Table } from "../../table/table";
import type { Area, Caught, Fall, Fired } from "../gunnery";
import type { Order } from "../order";
import { distanceOf, inReach, lineOf } from "../order";
import { rememberLast } from "../remember";
import type { Arc, Line, Mark, Stage, Tape, Template, Timing } from "../stage";
import { onGround } from "./camera";
import type { Over, Phase } from "./state";

/** Seconds. None depends on a length, or the time that a step takes would measure it. */
const BEATS = {
  tape: 0.55,
  setDown: 0.2,
  card: 0.35,
  slide: 0.3,
  flight: 0.55,
  salvoGap: 0.25,
  fall: 0.45,
} as const;

const at = (start: number, seconds: number): Timing => ({ start, seconds });

/** A marker that is set down on a model as the shell lands. */
export const markedAt = (landsAt: number): Timing => at(landsAt, BEATS.setDown);

/** What one step of a shot lays on the table, and when. */
export type Sequence = Partial<Stage> & { readonly seconds: number; readonly landsAt?: number };

const tapeOf = (order: Order, { tapeInches }: Fired, runs: boolean): Tape => {
  const line = lineOf(order);
  return {
    id: "tape",
    from: line.start,
    to: pointAt(line, tapeInches),
    timing: runs ? at(0, BEATS.tape) : undefined,
  };
};

/** A template, or a line along a ball's path. */
function areaParts(areas: readonly Area[], timing?: Timing): { templates: Template[]; lines: Line[] } {
  return {
    templates: areas.flatMap((area, index) =>
      "diameter" in area
        ? [{ id: `template ${index}`, at: { x: area.x, y: area.y }, diameter: area.diameter, timing }]
        : [],
    ),
    lines: areas.flatMap((area, index): Line[] =>
      "from" in area ? [{ id: `path ${index}`, ...area, style: "arrow", tone: "danger", timing }] : [],
    ),
  };
}

export const startOf = (area: Area): Point => ("from" in area ? area.from : { x: area.x, y: area.y });

const placing = (order: Order, fired: Fired, plays: boolean): Sequence => ({
  tapes: [tapeOf(order, fired, plays)],
  ...areaParts(
    fired.aimed.slice(0, order.mode === "indirect" ? 1 : undefined),
    plays ? at(BEATS.tape, BEATS.setDown) : undefined,
  ),
  seconds: plays ? BEATS.tape + BEATS.setDown : 0,
});

function shellArc(table: Table, order: Order, id: string, to: Point, timing: Timing | undefined): Arc {
  const lobbed = order.mode === "indirect";
  return {
    id,
    from: onGround(table, order.firer, order.firer.height * 0.7),
    to: onGround(table, to, lobbed ? 0 : 0.5),
    apex: lobbed ? clamp(distanceBetween(order.firer, to) * 0.35, 4, 16) : 0,
    timing,
  };
}

/** One mark a model: wholly under any template of a salvo beats partly under another. */
function coverageMarks(caught: readonly Caught[], timing: Timing | undefined): Mark[] {
  const marks = new Map<string, Mark>();
  for (const { model, under } of caught) {
    const id = `under ${modelKey(model.ref)}`;
    if (under && marks.get(id)?.kind !== "whole")
      marks.set(id, { id, model: model.ref, kind: under, timing });
  }
  return [...marks.values()];
}

function landing(table: Table, { order, fired, resolved }: Over, plays: boolean): Sequence {
  const when = (start: number, seconds: number): Timing | undefined =>
    plays ? at(start, seconds) : undefined;
  const { falls = [], caught = [] } = resolved ?? {};
  if (falls.length === 0) {
    const landsAt = BEATS.tape + BEATS.slide;
    const arcs = caught.map(({ model }, index) =>
      shellArc(table, order, `shot ${index}`, model, when(BEATS.tape, BEATS.slide)),
    );
    return { tapes: [tapeOf(order, fired, plays)], arcs, landsAt, seconds: landsAt + BEATS.fall };
  }
  const moved = ({ aimed, area }: Fall): boolean => distanceBetween(aimed, startOf(area)) > 0;
  const gap = Math.min(BEATS.salvoGap, 1 / falls.length);
  const leavesAt = (index: number): number => BEATS.card + BEATS.slide + index * gap;
  const landsAt = leavesAt(falls.length - 1) + BEATS.flight;
  const [guessed] = order.mode === "indirect" ? areaParts(fired.aimed).templates : [];
  const { templates, lines } = areaParts(falls.map(({ area }) => area));
  return {
    tapes: [tapeOf(order, fired, false)],
    templates: templates.map((template, index) => {
      const fall = falls[index];
      return {
        ...template,
        slide:
          plays && fall && moved(fall) ? { ...at(BEATS.card, BEATS.slide), from: fall.aimed } : undefined,
      };
    }),
    rings: guessed ? [{ ...guessed, id: "guess", style: "dashed", tone: "guess" }] : [],
    lines: [
      ...lines,
      ...falls.filter(moved).map(
        ({ aimed, area }, index): Line => ({
          id: `deviation ${index}`,
          from: aimed,
          to: startOf(area),
          style: "arrow",
          tone: "warning",
          timing: when(BEATS.card, BEATS.slide),
        }),
      ),
    ],
    arcs: falls.map(({ area, dud }, index) => ({
      ...shellArc(table, order, `shell ${index}`, startOf(area), when(leavesAt(index), BEATS.flight)),
      burst: "diameter" in area && !dud ? area.diameter : undefined,
    })),
    marks: coverageMarks(caught, when(BEATS.card + BEATS.slide, BEATS.setDown)),
    landsAt,
    seconds: landsAt + BEATS.fall,
  };
}

/** Both tapes' figures. A direct shot's have the decimals that show whether it reached. */
export function readingsOf(order: Order, fired: Fired, lengths: Lengths): { tape: string; truth: string } {
  const inches = Math.max(0, distanceOf(order));
  const fellShort = order.mode === "direct" && !inReach(order, order.target);
  const { one, other } = lengths.compared(fired.tapeInches, inches, fellShort ? 0 : undefined);
  return { tape: one, truth: other };
}

/** A second tape lies beside the first, to the target's centre, or for a direct shot to the base that it had to reach. */
function measuring(table: Table, shot: Over, withTheShot: boolean, lengths: Lengths): Sequence {
  const landed = landing(table, shot, withTheShot);
  const start = withTheShot ? (landed.landsAt ?? 0) : 0;
  const { order, fired } = shot;
  const line = lineOf(order);
  const beside = (point: Point): Point => along(point, turned(line.direction, -90), 0.6);
  const timing = at(start + BEATS.tape, BEATS.setDown);
  const direct = order.mode === "direct";
  const { tape, truth } = readingsOf(order, fired, lengths);
  const end = beside(pointAt(line, distanceOf(order)));
  return {
    ...landed,
    landsAt: withTheShot ? landed.landsAt : undefined,
    tapes: [
      ...(landed.tapes ?? []),
      {
        id: "truth",
        from: beside(line.start),
        to: end,
        tone: "truth",
        timing: at(start, BEATS.tape),
      },
    ],
    labels: [
      {
        id: "guess",
        at: onGround(table, pointAt(line, fired.tapeInches)),
        text: `${direct ? "Reach" : "Guess"} ${tape}`,
        tone: "guess",
        timing,
      },
      {
        id: "truth",
        at: onGround(table, end),
        text: `${direct ? "Base at" : "True"} ${truth}`,
        tone: "truth",
        timing,
      },
    ],
    seconds: timing.start + timing.seconds,
  };
}

export const sequenceOf = rememberLast((table: Table, phase: Phase, lengths: Lengths): Sequence => {
  switch (phase.step) {
    case "aiming":
      return { seconds: 0 };
    case "entering":
      return phase.fired ? placing(phase.order, phase.fired, false) : { seconds: 0 };
    case "placed":
      return placing(phase.order, phase.fired, true);
    case "resolved":
      return landing(table, phase, true);
    case "measured":
      return measuring(table, phase, phase.when === "withTheShot", lengths);
  }
});
