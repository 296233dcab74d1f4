import { rememberLast } from "../../../activity/remember";
import type { Arc, Mark, Stage, Tape, Template, Timing } from "../../../activity/stage";
import { distanceToBase, pointAt, trueDistance } from "../../../table/firing-line";
import { formatInches } from "../../../table/length";
import { along, clamp, distanceBetween, type Point, turned } from "../../../table/plane";
import { modelKey, type Table } from "../../../table/table";
import type { Harm } from "../rules/damage";
import { lineOf, type Order } from "../rules/order";
import type { Burst, Fired } from "../rules/shot";
import { onGround } from "./camera";
import type { Phase, Resolved } from "./state";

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

const templateAt = (order: Order, index: number, point: Point): Template => ({
  id: `template ${index}`,
  at: point,
  diameter: order.weapon.blast ?? 0,
});

function placing(order: Order, fired: Fired, plays: boolean): Sequence {
  const points = order.mode === "indirect" ? fired.templates.slice(0, 1) : fired.templates;
  const timing = plays ? at(BEATS.tape, BEATS.setDown) : undefined;
  return {
    tapes: [tapeOf(order, fired, plays)],
    templates: points.map((point, index) => ({ ...templateAt(order, index, point), timing })),
    seconds: plays ? BEATS.tape + BEATS.setDown : 0,
  };
}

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
function coverageMarks(harms: readonly Harm[], timing: Timing | undefined): Mark[] {
  const marks = new Map<string, Mark>();
  for (const { model, under } of harms) {
    const id = `under ${modelKey(model.ref)}`;
    if (under && marks.get(id)?.kind !== "whole")
      marks.set(id, { id, model: model.ref, kind: under, timing });
  }
  return [...marks.values()];
}

function landing(table: Table, { order, fired, damaged }: Resolved, plays: boolean): Sequence {
  const when = (start: number, seconds: number): Timing | undefined =>
    plays ? at(start, seconds) : undefined;
  const { bursts } = damaged;
  if (bursts.length === 0) {
    const landsAt = BEATS.tape + BEATS.slide;
    const arcs = fired.struck.map((model, index) =>
      shellArc(table, order, `shot ${index}`, model, when(BEATS.tape, BEATS.slide)),
    );
    return { tapes: [tapeOf(order, fired, plays)], arcs, landsAt, seconds: landsAt + BEATS.fall };
  }
  const moved = ({ placed, fell }: Burst): boolean => distanceBetween(placed, fell) > 0;
  const gap = Math.min(BEATS.salvoGap, 1 / bursts.length);
  const leavesAt = (index: number): number => BEATS.card + BEATS.slide + index * gap;
  const landsAt = leavesAt(bursts.length - 1) + BEATS.flight;
  const [guessed] = order.mode === "indirect" ? fired.templates : [];
  return {
    tapes: [tapeOf(order, fired, false)],
    templates: bursts.map((burst, index) => ({
      ...templateAt(order, index, burst.fell),
      slide: plays && moved(burst) ? { ...at(BEATS.card, BEATS.slide), from: burst.placed } : undefined,
    })),
    rings: guessed ? [{ ...templateAt(order, 0, guessed), id: "guess", style: "dashed", tone: "guess" }] : [],
    lines: bursts.filter(moved).map(({ placed, fell }, index) => ({
      id: `deviation ${index}`,
      from: placed,
      to: fell,
      style: "arrow",
      tone: "warning",
      timing: when(BEATS.card, BEATS.slide),
    })),
    arcs: bursts.map(({ card, fell }, index) => ({
      ...shellArc(table, order, `shell ${index}`, fell, when(leavesAt(index), BEATS.flight)),
      burst: card.damage === "dud" ? undefined : (order.weapon.blast ?? undefined),
    })),
    marks: coverageMarks(damaged.harms, when(BEATS.card + BEATS.slide, BEATS.setDown)),
    landsAt,
    seconds: landsAt + BEATS.fall,
  };
}

/** A second tape lies beside the first, to the target's centre, or for a direct shot to the base that it had to reach. */
function measuring(table: Table, shot: Resolved, withTheShot: boolean): Sequence {
  const landed = landing(table, shot, withTheShot);
  const start = withTheShot ? (landed.landsAt ?? 0) : 0;
  const { order, fired } = shot;
  const line = lineOf(order);
  const beside = (point: Point): Point => along(point, turned(line.direction, -90), 0.6);
  const timing = at(start + BEATS.tape, BEATS.setDown);
  const direct = order.mode === "direct";
  const firstTape = `${direct ? "Reach" : "Guess"} ${formatInches(fired.tapeInches)}`;
  const inches = (direct ? distanceToBase : trueDistance)(line, order.target);
  const end = beside(pointAt(line, inches));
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
        text: firstTape,
        tone: "guess",
        timing,
      },
      {
        id: "truth",
        at: onGround(table, end),
        text: `${direct ? "Base at" : "True"} ${formatInches(inches)}`,
        tone: "truth",
        timing,
      },
    ],
    seconds: timing.start + timing.seconds,
  };
}

export const sequenceOf = rememberLast((table: Table, phase: Phase): Sequence => {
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
      return measuring(table, phase, phase.when === "withTheShot");
  }
});
