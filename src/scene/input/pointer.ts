import { distanceBetween, middleOf } from "../../table/plane";
import { isOnTable } from "../../table/table";
import { halfWidthOf } from "../../table/viewpoint";
import { leanAtPointer } from "../camera/lean";
import type { Pixel } from "../camera/lens";
import { orbited, panned, zoomed } from "../camera/orbit";
import type { LiveStage } from "../live-stage";
import { Drag } from "./drag";
import { gripAt, groundUnder, type Picked, type Pointing, pickAt, REACH_PIXELS } from "./picking";

/** A press becomes a drag, an orbit or a pan once it has moved. A `spent` one does nothing more. */
type Gesture =
  | {
      readonly kind: "press";
      readonly pointing: Pointing;
      readonly grip: Picked | null;
      readonly picks: boolean;
    }
  | { readonly kind: "drag"; readonly drag: Drag }
  | { readonly kind: "orbit" | "pan" | "pinch" | "spent" };

const WOBBLE_PIXELS = { mouse: 4, touch: 9 } as const;
const RADIANS_PER_PIXEL = 0.0055;

const handOf = (event: PointerEvent): "mouse" | "touch" =>
  event.pointerType === "touch" ? "touch" : "mouse";

/** Turns mouse, pen and fingers into picks, drags and camera moves, until `signal` aborts. */
export function followPointer(element: HTMLElement, live: LiveStage, signal: AbortSignal): void {
  const fingers = new Map<number, Pixel>();
  let gesture: Gesture | null = null;

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  const pointingOf = (event: PointerEvent): Pointing => ({
    lens: live.lens,
    pixel: pixelOf(event),
    reach: REACH_PIXELS[handOf(event)],
  });

  function pan(from: Pixel, to: Pixel): void {
    const scale = (2 * halfWidthOf(live.lens.viewpoint)) / live.viewSize.width;
    live.steer((view) => panned(view, (from.x - to.x) * scale, (to.y - from.y) * scale, live.newest));
  }

  function zoom(factor: number, pixel: Pixel): void {
    const ground = groundUnder(live.lens.rayThrough(pixel), live.newest.terrain);
    const toward = ground && isOnTable(live.newest.size, ground) ? ground : undefined;
    live.steer((view) => zoomed(view, factor, live.newest, toward));
  }

  function abandon(next: Gesture): void {
    if (gesture?.kind === "drag") gesture.drag.report("cancel", false);
    gesture = next;
  }

  function letGo(): void {
    gesture = null;
    element.style.cursor = "";
    live.letGo();
  }

  function hover(event: PointerEvent): void {
    live.leanAt(leanAtPointer(pixelOf(event), live.viewSize));
    const pointing = pointingOf(event);
    const overModel = (): boolean => pickAt(pointing, live.newest)?.subject.kind === "model";
    element.style.cursor = live.newest.pointer
      ? "crosshair"
      : gripAt(pointing, live.newest)
        ? "move"
        : overModel()
          ? "pointer"
          : "";
  }

  function press(event: PointerEvent): void {
    if (event.isPrimary) fingers.clear();
    live.held = true;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    if (fingers.size > 1) abandon({ kind: "pinch" });
    else if (event.button !== 0) abandon({ kind: "pan" });
    else {
      const pointing = pointingOf(event);
      abandon({ kind: "press", pointing, grip: gripAt(pointing, live.newest), picks: !live.cue.playing });
    }
  }

  function move(event: PointerEvent): void {
    let last = fingers.get(event.pointerId);
    if (!last || !gesture) {
      if (event.buttons === 0) hover(event);
      return;
    }
    const pixel = pixelOf(event);
    const before = [...fingers.values()];
    fingers.set(event.pointerId, pixel);
    if (gesture.kind === "press") {
      last = gesture.pointing.pixel;
      if (distanceBetween(last, pixel) < WOBBLE_PIXELS[handOf(event)]) return;
      element.style.cursor = "grabbing";
      if (gesture.grip) {
        gesture = { kind: "drag", drag: new Drag(live, gesture.grip, last) };
        gesture.drag.report("start", event.shiftKey);
      } else gesture = { kind: event.shiftKey || event.ctrlKey || event.metaKey ? "pan" : "orbit" };
    }
    if (gesture.kind === "drag") gesture.drag.report("move", event.shiftKey, pixel);
    else if (gesture.kind === "pan") pan(last, pixel);
    else if (gesture.kind === "pinch") pinch(before, [...fingers.values()]);
    else if (gesture.kind === "orbit" && live.leaning) {
      const half = live.viewSize.width / 2;
      live.leanBy({ x: (last.x - pixel.x) / half, y: (pixel.y - last.y) / half });
    } else if (gesture.kind === "orbit") {
      const [turn, tilt] = [(last.x - pixel.x) * RADIANS_PER_PIXEL, (pixel.y - last.y) * RADIANS_PER_PIXEL];
      live.steer((view) => orbited(view, turn, tilt, live.newest));
    }
  }

  function pinch(before: readonly Pixel[], after: readonly Pixel[]): void {
    const spread = ([a, b]: readonly Pixel[]): number => (a && b ? Math.max(1, distanceBetween(a, b)) : 1);
    pan(middleOf(before), middleOf(after));
    zoom(spread(before) / spread(after), middleOf(after));
  }

  function release(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
    const ended = gesture;
    letGo();
    if (ended?.kind === "drag") ended.drag.report("end", event.shiftKey, pixelOf(event));
    if (ended?.kind !== "press") return;
    const hit = ended.picks ? pickAt(ended.pointing, live.newest) : null;
    live.skip();
    if (!hit) return;
    const { x, y } = hit.at;
    live.report({ type: "pick", subject: hit.subject, at: { x, y }, shift: event.shiftKey });
  }

  function lose(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    abandon({ kind: "spent" });
    if (fingers.size === 0) letGo();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as small steps with Ctrl held.
    zoom(Math.exp(Math.tanh(pixels * (event.ctrlKey ? 0.02 : 0.003)) * 0.5), pixelOf(event));
  }

  function cancelByEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || gesture?.kind !== "drag") return;
    event.preventDefault();
    event.stopPropagation();
    abandon({ kind: "spent" });
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", lose, { signal });
  element.addEventListener("pointerleave", (event) => handOf(event) === "mouse" && live.leanAt(null), {
    signal,
  });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  window.addEventListener("keydown", cancelByEscape, { signal, capture: true });
}
