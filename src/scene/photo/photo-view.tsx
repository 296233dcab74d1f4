import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Drawing } from "../../activity/photo-drawing";
import { type Corners, cornersRefusal, type Pixel, perspectiveOf } from "../../table/perspective";
import type { Fit, Frame } from "../../table/photograph";
import { along } from "../../table/plane";
import { boldnessFor } from "../tones";
import { PhotoDrawing } from "./photo-drawing";
import "./photo-view.css";

/** Where the picture lies in a view: its top left corner, and the view's pixels to one of its own. */
export type Placing = Frame & { readonly origin: Pixel; readonly scale: number };

export const inView = ({ origin, scale }: Placing, pixel: Pixel): Pixel => along(origin, pixel, scale);

export type Shown = {
  readonly jpeg: string;
  readonly photo: Fit & { readonly frame: Frame };
  readonly drawing: Drawing;
  /** Whether the corners are joined up, as they can be even while they make no table. */
  readonly isOutlined?: boolean;
};

const TYPE_PIXELS = 14;

export function PlacedPhoto(props: Shown & { readonly placing: Placing }): ReactElement {
  const { jpeg, photo, drawing, isOutlined, placing } = props;
  const { origin, scale } = placing;
  const [a, b, c, d] = photo.corners;
  const corners: Corners = [inView(placing, a), inView(placing, b), inView(placing, c), inView(placing, d)];
  const isTable = !cornersRefusal(corners);
  return (
    <>
      <img
        src={jpeg}
        alt="The table"
        decoding="async"
        draggable={false}
        style={{
          left: origin.x,
          top: origin.y,
          width: photo.frame.width * scale,
          height: photo.frame.height * scale,
        }}
      />
      {isOutlined && (
        <svg className={isTable ? "photo-outline" : "photo-outline refused"} aria-hidden>
          <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
        </svg>
      )}
      {isTable && (
        <PhotoDrawing
          drawing={drawing}
          perspective={perspectiveOf(corners, photo.size)}
          width={placing.width}
          type={TYPE_PIXELS * boldnessFor(placing)}
        />
      )}
    </>
  );
}

type Props = Shown & {
  /** The room left on each side, as a share of the picture. */
  readonly margin?: number;
  /** What lies over it. */
  readonly children?: (placing: Placing) => ReactNode;
};

/** A whole photograph with a drawing on it. It fills its parent, and takes the 3D view's place. */
export function PhotoView({ margin = 0, children, ...shown }: Props): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<Frame | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setView({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const { width, height } = shown.photo.frame;
  const scale = view ? Math.min(view.width / width, view.height / height) / (1 + 2 * margin) : 0;
  const placing = view && {
    ...view,
    scale,
    origin: { x: (view.width - width * scale) / 2, y: (view.height - height * scale) / 2 },
  };
  return (
    <div ref={element} className="photo-view">
      {placing && scale > 0 && (
        <>
          <PlacedPhoto {...shown} placing={placing} />
          {children?.(placing)}
        </>
      )}
    </div>
  );
}
