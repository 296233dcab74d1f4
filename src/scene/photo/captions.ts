import type { Tone } from "../../activity/stage";
import type { Pixel } from "../../table/perspective";
import { clamp } from "../../table/plane";

type Caption = { readonly id: string; readonly at: Pixel; readonly text: string; readonly tone: Tone };
type Placed = Caption & Pixel & { readonly half: number };

/** Each stands over its spot, or as near to that as leaves the earlier ones clear, and the `busy` pixels if it can. */
export function placed(
  captions: readonly Caption[],
  busy: readonly Pixel[],
  width: number,
  type: number,
): Placed[] {
  const row = type * 1.6;
  return captions.reduce<Placed[]>((done, caption) => {
    const { at, text } = caption;
    const half = (text.length * 0.3 + 0.5) * type;
    const aside = half + row;
    const places = Array.from({ length: done.length * 2 + 1 }, (_, further) => [
      [0, -(further + 1.7) * row],
      [aside, -further * row],
      [-aside, -further * row],
      [0, (further + 1.7) * row],
    ])
      .flat()
      .map(([right = 0, down = 0]) => ({ x: clamp(at.x + right, half, width - half), y: at.y + down }));
    const free = places.filter(
      ({ x, y }) =>
        y > row / 2 &&
        done.every((one) => Math.abs(one.x - x) > one.half + half || Math.abs(one.y - y) > row - 1),
    );
    const hidesNothing = ({ x, y }: Pixel): boolean =>
      busy.every((pixel) => Math.abs(pixel.x - x) > half || Math.abs(pixel.y - y) > row / 2);
    const place = free.find(hidesNothing) ?? free[0] ?? { x: clamp(at.x, half, width - half), y: at.y - row };
    return done.concat({ ...caption, ...place, half });
  }, []);
}
