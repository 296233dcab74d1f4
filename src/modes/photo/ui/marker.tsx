import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef, useState } from "react";
import { nudgeOf } from "../../../kit/page-keys";
import { inView, PlacedPhoto, type Placing, type Shown } from "../../../scene/photo/photo-view";
import type { Pixel } from "../../../table/perspective";
import { along, clamp, minus } from "../../../table/plane";

/** A mark that the player places, in the picture's pixels. */
export type Grip = {
  readonly name: string;
  readonly at: Pixel;
  /** Whether its name is written beside it. */
  readonly isNamed?: boolean;
  /** Without its ring, which would hide a template. */
  readonly isBare?: boolean;
  readonly onMove: (to: Pixel) => void;
  readonly onFocus?: () => void;
  readonly onDelete?: () => void;
};

export type Marking = {
  readonly grips?: readonly Grip[];
  /** A press on the picture itself. It can be slid under the magnifier, and counts where it is let go. */
  readonly onTap?: (at: Pixel) => void;
};

const MAGNIFIER = { times: 4, widest: 170, inset: 6 };
/** In the picture's pixels. With Shift it is a tenth of this. */
const NUDGE_PIXELS = 10;
/** A finger that creeps moves a mark by a quarter as much, since a phone's pixel is several of the picture's. */
const CREEP = { pixels: 1.5, share: 0.25 };

function Magnifier({ shown, placing, at }: { shown: Shown; placing: Placing; at: Pixel }): ReactElement {
  const { times, widest, inset } = MAGNIFIER;
  const side = Math.min(widest, placing.height * 0.42);
  const scale = placing.scale * times;
  const origin = along({ x: side / 2, y: side / 2 }, at, -scale);
  const isMarkLeft = inView(placing, at).x < placing.width / 2;
  return (
    <div
      className="photo-magnifier"
      aria-hidden
      style={{ width: side, height: side, top: inset, [isMarkLeft ? "right" : "left"]: inset }}
    >
      <PlacedPhoto {...shown} drawing={{}} placing={{ width: side, height: side, scale, origin }} />
    </div>
  );
}

type Props = Marking & { readonly shown: Shown; readonly placing: Placing };

/** In pixels: half of the longest name of a grip. */
const NAME_REACH = 48;

const edgeNear = (x: number, width: number): string | undefined =>
  x < NAME_REACH ? "left" : x > width - NAME_REACH ? "right" : undefined;

/** The grips over a photograph, and the magnifier for the one in hand. */
export function Marker({ grips = [], onTap, shown, placing }: Props): ReactElement {
  const drag = useRef<{ pointer: number; last: Pixel; at: Pixel } | null>(null);
  const [held, setHeld] = useState<Pixel | null>(null);
  const [keyed, setKeyed] = useState<string | null>(null);
  const fromView = (pixel: Pixel): Pixel =>
    along({ x: 0, y: 0 }, minus(pixel, placing.origin), 1 / placing.scale);
  const [least, most] = [fromView({ x: 0, y: 0 }), fromView({ x: placing.width, y: placing.height })];
  const inReach = ({ x, y }: Pixel): Pixel => ({
    x: clamp(x, least.x, most.x),
    y: clamp(y, least.y, most.y),
  });

  function take(event: PointerEvent<HTMLElement>, grip?: Grip): void {
    if (!event.isPrimary || event.button !== 0) return;
    const last = { x: event.clientX, y: event.clientY };
    const at = grip ? inReach(grip.at) : fromView(minus(last, event.currentTarget.getBoundingClientRect()));
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, last, at };
    setHeld(at);
    setKeyed(null);
  }

  function slide(event: PointerEvent, grip?: Grip): void {
    if (drag.current?.pointer !== event.pointerId) return;
    const now = { x: event.clientX, y: event.clientY };
    const moved = minus(now, drag.current.last);
    const creeps = event.pointerType === "touch" && Math.hypot(moved.x, moved.y) < CREEP.pixels;
    const at = inReach(along(drag.current.at, moved, (creeps ? CREEP.share : 1) / placing.scale));
    drag.current = { ...drag.current, last: now, at };
    setHeld(at);
    grip?.onMove(at);
  }

  function drop(): void {
    drag.current = null;
    setHeld(null);
  }

  function nudge(event: KeyboardEvent, { name, at, onMove, onDelete }: Grip): void {
    const way = nudgeOf(event.nativeEvent, { nudge: NUDGE_PIXELS });
    if (way) {
      event.preventDefault();
      onMove(inReach(along(at, { x: way.x, y: -way.y }, 1)));
      setKeyed(name);
    } else if (["Delete", "Backspace"].includes(event.key) && !event.repeat) onDelete?.();
  }

  const magnified = held ?? grips.find(({ name }) => name === keyed)?.at;
  return (
    <>
      {onTap && (
        <div
          className="photo-surface"
          onPointerDown={take}
          onPointerMove={slide}
          onPointerUp={({ pointerId }) => drag.current?.pointer === pointerId && onTap(drag.current.at)}
          onLostPointerCapture={drop}
        />
      )}
      {grips.map((grip) => {
        const { x, y } = inView(placing, inReach(grip.at));
        return (
          <button
            key={grip.name}
            type="button"
            className={grip.isBare ? "photo-grip bare" : "photo-grip"}
            data-side={edgeNear(x, placing.width)}
            aria-label={grip.name}
            aria-description="Drag it, or use the arrow keys. With Shift they move it by one pixel."
            data-name={grip.isNamed ? grip.name : undefined}
            style={{ left: x, top: y }}
            onPointerDown={(event) => take(event, grip)}
            onPointerMove={(event) => slide(event, grip)}
            onLostPointerCapture={drop}
            onKeyDown={(event) => nudge(event, grip)}
            onClick={grip.onFocus}
            onFocus={grip.onFocus}
            onBlur={() => setKeyed(null)}
          />
        );
      })}
      {magnified && <Magnifier shown={shown} placing={placing} at={magnified} />}
    </>
  );
}
