import type { Viewpoint } from "../../table/viewpoint";
import { orbited, panned, type Surroundings, zoomed } from "../camera/orbit";
import type { LiveStage } from "../live-stage";

type Move = (viewpoint: Viewpoint, around: Surroundings) => Viewpoint;

const ARROWS: Readonly<Record<string, readonly [right: number, up: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Readonly<Record<string, number>> = { "+": 0.8, "=": 0.8, "-": 1.25, _: 1.25 };
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/** Set while the view has focus only because it was clicked. */
const POINTED = "data-pointed";

function moveFor({ key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): Move | null {
  if (ctrlKey || altKey || metaKey) return null;
  const factor = ZOOMS[key];
  if (factor) return (view, around) => zoomed(view, factor, around);
  const [right, up] = ARROWS[key] ?? [];
  if (right === undefined || up === undefined) return null;
  return shiftKey
    ? (view, around) => panned(view, right * 0.08, up * 0.05, around)
    : (view, around) => orbited(view, right * (Math.PI / 24), up * (Math.PI / 36), around);
}

/** Moves the camera while the view has focus, and lets any key or click skip a cue, until `signal` aborts. */
export function followKeys(element: HTMLElement, live: LiveStage, signal: AbortSignal): void {
  function steer(event: KeyboardEvent): void {
    const move = moveFor(event);
    if (!move || event.defaultPrevented || event.target !== element) return;
    event.preventDefault();
    const arrow = ARROWS[event.key];
    if (arrow && live.leaning) live.leanBy({ x: arrow[0] * 0.3, y: arrow[1] * 0.3 });
    else live.nudge((view) => move(view, live.newest));
  }

  // Whoever tabs to the view wants its keys. Whoever only clicked it still wants the page's, so then the
  // camera waits behind every other listener.
  function keyInView(event: KeyboardEvent): void {
    if (element.hasAttribute(POINTED))
      window.addEventListener("keydown", (last) => steer(last), { once: true, signal });
    else steer(event);
  }

  // A look round the table must not take the cursor out of the guess, or Enter away from the next action.
  function takeFocus(event: MouseEvent): void {
    if (!live.newest.movable && document.activeElement?.matches("input, button")) event.preventDefault();
    else element.toggleAttribute(POINTED, true);
  }

  // This runs before the page acts on the key, so the press that starts a cue cannot also skip it.
  function skip(event: KeyboardEvent): void {
    if (event.repeat || MODIFIERS.includes(event.key)) return;
    if (event.target !== element || !moveFor(event)) live.skip();
  }

  // On the view itself, only the pointer's own code can tell a click from the end of an orbit.
  function skipByClick({ target, detail }: MouseEvent): void {
    if (detail > 0 && !(target instanceof Node && element.contains(target))) live.skip();
  }

  element.addEventListener("keydown", keyInView, { signal });
  element.addEventListener("mousedown", takeFocus, { signal });
  element.addEventListener("blur", () => element.removeAttribute(POINTED), { signal });
  window.addEventListener("keydown", skip, { signal, capture: true });
  window.addEventListener("click", skipByClick, { signal, capture: true });
}
