import type { ReactElement } from "react";
import type { Drawing } from "../../activity/photo-drawing";
import type { Tape } from "../../activity/stage";
import type { Perspective } from "../../table/perspective";
import { along, directionOf, distanceBetween, minus, type Point, turned } from "../../table/plane";
import { MARK_TONES, TONES } from "../tones";
import { placed } from "./captions";

type Props = {
  readonly drawing: Drawing;
  /** Its pixels are the view's. */
  readonly perspective: Perspective;
  readonly width: number;
  /** The height of lettering, in pixels. */
  readonly type: number;
};

const TAPE_INCHES = 0.5;
const CIRCLE = Array.from({ length: 60 }, (_, step) => turned({ x: 1, y: 0 }, step * 6));
const SHARES = Array.from({ length: 41 }, (_, step) => step / 40);
const PIN_WORDS = { firer: "Firer", target: "Target" };

const rimOf = ({ at, diameter }: { at: Point; diameter: number }): Point[] =>
  CIRCLE.map((way) => along(at, way, diameter / 2));

/** Everything that lies on the cloth goes through the map itself, so it is in the picture's own perspective. */
export function PhotoDrawing({ drawing, perspective, width, type }: Props): ReactElement {
  const { tapes = [], templates = [], lines = [], labels = [], pins = [] } = drawing;
  const { toPicture, inFront } = perspective;
  const path = (points: readonly Point[] | null): string =>
    (points ?? [])
      .map(toPicture)
      .map(({ x, y }, at) => `${at ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`)
      .join("");
  const across = ({ from, to }: Tape, at: Point, inches: number): Point[] =>
    [-0.5, 0.5].map((side) => along(at, turned(directionOf(from, to), 90), side * inches));
  const strip = (tape: Tape): string => {
    const [from, to] = inFront(tape.from, tape.to) ?? [];
    if (!from || !to) return "";
    return `${path([...across(tape, from, TAPE_INCHES), ...across(tape, to, TAPE_INCHES).reverse()])}Z`;
  };
  const marks = (tape: Tape): string => {
    const { from, to, marksEvery = Infinity } = tape;
    return Array.from({ length: Math.floor(distanceBetween(from, to) / marksEvery) }, (_, mark) =>
      path(across(tape, along(from, directionOf(from, to), (mark + 1) * marksEvery), 2 * TAPE_INCHES)),
    ).join("");
  };
  const pixelsAlong = (ends: readonly [Point, Point] | null): Point[] =>
    ends ? SHARES.map((share) => toPicture(along(ends[0], minus(ends[1], ends[0]), share))) : [];
  const captions = placed(
    [
      ...pins.map(({ kind, at }) => ({ id: kind, at, text: PIN_WORDS[kind], tone: MARK_TONES[kind] })),
      ...labels.map(({ id, at, text, tone = "plain" }) => ({ id: `label ${id}`, at, text, tone })),
    ].map((caption) => ({ ...caption, at: toPicture(caption.at) })),
    [
      ...[...tapes, ...lines.filter(({ style }) => style !== "thread")].flatMap(({ from, to }) =>
        pixelsAlong(inFront(from, to)),
      ),
      ...templates.flatMap(rimOf).map(toPicture),
    ],
    width,
    type,
  );
  return (
    <svg className="photo-drawing" aria-hidden fontSize={type}>
      {lines.map(({ id, from, to, style, tone = "plain" }) => (
        <g key={id} className={`line ${style}`} color={TONES[tone]}>
          <path className="edge" d={path(inFront(from, to))} />
          <path d={path(inFront(from, to))} />
        </g>
      ))}
      {tapes.map((tape) => (
        <g key={tape.id} className="tape" color={TONES[tape.tone ?? "guess"]}>
          <path d={strip(tape)} />
          <path className="marks" d={marks(tape)} />
        </g>
      ))}
      {templates.map(({ id, tone = "guess", ...template }) => {
        const outline = `${path(rimOf(template))}Z`;
        return (
          <g key={id} className="template" color={TONES[tone]}>
            <path className="edge" d={outline} />
            <path d={outline} />
          </g>
        );
      })}
      {captions.map(({ id, at, x, y, tone }) => (
        <g key={id} className="line" color={TONES[tone]}>
          <path className="edge" d={`M${at.x} ${at.y}L${x} ${y}`} />
          <path d={`M${at.x} ${at.y}L${x} ${y}`} />
          <circle cx={at.x} cy={at.y} r={type / 4} data-spot={id} />
        </g>
      ))}
      {captions.map(({ id, x, y, half, text, tone }) => (
        <g key={id} className="words" color={TONES[tone]}>
          <rect x={x - half} y={y - type * 0.72} width={2 * half} height={type * 1.44} rx={type / 3} />
          <text x={x} y={y}>
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}
