// One gesture is one action. Pressing an unchanged control again counts, but for DELETES and MEANS_THE_NEXT.

/** The halves of a double click or tap come within this. The system's own setting may allow a mouse longer. */
const DOUBLE_MS = { any: 320, slowest: 500 };
/** Sooner than this, a key was pressed for what stood there before. */
const REACTION_MS = 400;
/** How far the second half may land from the first. */
const SLIP_PIXELS = { mouse: 8, touch: 28 };

const CONTROLS = "button, a, summary, label, input, select";
/** Holding one of these is meant to travel from control to control. */
const TRAVELS = /^(Tab|Arrow)/;
/** Pressed again, these would mean the next player, roll or phase. */
const MEANS_THE_NEXT = "[data-once], .primary:not([data-repeats])";
const DELETES = /^\s*(Delete|Remove|Reset|Wipe|Discard|Clear|Take it back)\b/;

const appearedAt = new WeakMap<Element, number>();

/** As a button's `ref`, marks an answer to a shot, which no key presses while it has only just appeared. */
export function deliberate(button: Element | null): void {
  if (button && !appearedAt.has(button)) appearedAt.set(button, performance.now());
}

const deletes = (control: Element): boolean =>
  control.matches("button") && DELETES.test(control.textContent ?? "");

/** A control, and what it said when it was pressed. */
type Pressed = { readonly control: Element; readonly words: string };

const wordsOf = (control: Element): string => `${control.getAttribute("aria-label")} ${control.textContent}`;

function pressedIn(target: EventTarget | null | undefined): Pressed | null {
  const control = target instanceof Element && target.closest(CONTROLS);
  return control ? { control, words: wordsOf(control) } : null;
}

function repeats(first: Pressed | null, second: Pressed | null): boolean {
  if (!first || first.control !== second?.control) return false;
  return first.words === second.words && !deletes(first.control) && !first.control.matches(MEANS_THE_NEXT);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

type Covering = {
  /** Whether a click that missed the cover, by being slow or by being heard late, is still the second half. */
  catches(click: MouseEvent): boolean;
  end(): void;
};

/**
 * For a moment after a click, lays a small clear cover under the pointer if anything else is there now. So the
 * second half reaches nothing at all: no button, field, list or canvas, and it moves no focus.
 */
function coverIfChanged(cover: HTMLElement, click: MouseEvent, hand: "mouse" | "touch"): Covering | null {
  const slip = SLIP_PIXELS[hand];
  const { clientX: x, clientY: y } = click;
  const beneath = (): Element | undefined => document.elementsFromPoint(x, y).find((each) => each !== cover);
  const first = pressedIn(beneath());
  if (!first) return null;
  const changes = new MutationObserver(look);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLaid = false;

  function end(): void {
    clearTimeout(timer);
    changes.disconnect();
    cover.remove();
  }
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(end, DOUBLE_MS.any);
  }
  function look(): void {
    const now = beneath();
    if (!isLaid && repeats(first, pressedIn(now))) return;
    // Everything outside a modal dialog is inert.
    const parent = now?.closest("dialog") ?? document.body;
    if (cover.parentNode !== parent) parent.append(cover);
    if (!isLaid) wait();
    isLaid = true;
  }

  function catches({ clientX, clientY, detail, timeStamp }: MouseEvent): boolean {
    const limit = hand === "mouse" && detail > 1 ? DOUBLE_MS.slowest : DOUBLE_MS.any;
    const isNear = Math.abs(clientX - x) < slip && Math.abs(clientY - y) < slip;
    return isLaid && isNear && timeStamp - click.timeStamp < limit;
  }

  cover.style.cssText = `position: fixed; z-index: 99; cursor: pointer; touch-action: none;
    left: ${x - slip}px; top: ${y - slip}px; width: ${2 * slip}px; height: ${2 * slip}px`;
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  look();
  // The wait begins once the page has acted, which on a slow machine is long after the click.
  clearTimeout(timer);
  timer = setTimeout(wait);
  return { catches, end };
}

function guardPointer(): void {
  const cover = document.createElement("div");
  let covering: Covering | null = null;
  let down: PointerEvent | null = null;

  for (const type of ["pointerdown", "mousedown", "touchend", "click"])
    window.addEventListener(type, (event) => event.target === cover && swallow(event), { capture: true });
  window.addEventListener("pointerdown", (event) => (down = event), true);
  document.addEventListener(
    "click",
    (click) => {
      // A key makes a click too, and a label passes its own on to its input.
      if (click.detail === 0) return;
      if (!(click.target instanceof HTMLInputElement) && covering?.catches(click)) return swallow(click);
      if (!down) return;
      covering?.end();
      covering = coverIfChanged(cover, click, down.pointerType === "mouse" ? "mouse" : "touch");
      down = null;
    },
    true,
  );
}

function guardKeys(): void {
  let last: { key: string; target: EventTarget | null; pressed: Pressed | null; at: number } | null = null;

  function isUnmeant({ key, repeat, target, timeStamp }: KeyboardEvent): boolean {
    const pressed = pressedIn(target);
    if (key !== last?.key) return false;
    if (key !== "Enter") return repeat && target !== last.target && !TRAVELS.test(key);
    if (!repeat) return pressed !== null && deletes(pressed.control) && timeStamp - last.at < REACTION_MS;
    if (target instanceof HTMLTextAreaElement) return target !== last.target;
    return !(target instanceof HTMLButtonElement && repeats(last.pressed, pressed));
  }

  window.addEventListener(
    "keydown",
    (event) => {
      const { key, target, repeat, timeStamp: at } = event;
      if (isUnmeant(event)) swallow(event);
      if (!repeat || key !== last?.key) last = { key, target, pressed: pressedIn(target), at };
    },
    true,
  );
  window.addEventListener(
    "click",
    (click) => {
      const since = click.target instanceof Element && appearedAt.get(click.target);
      if (since && click.detail === 0 && performance.now() - since < REACTION_MS) swallow(click);
    },
    true,
  );
}

/** Call it once, before anything else listens to the window. */
export function guardGestures(): void {
  guardPointer();
  guardKeys();
}
