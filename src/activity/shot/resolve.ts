import { chanceFrom } from "../../chance/random";
import type { Roller, WantedRoll } from "../../chance/rolls";
import { rollerOf } from "../../chance/rolls";
import type { Fired, Resolved } from "../gunnery";
import { measuringView } from "./camera";
import type { Declared, LogEntry, Phase, ShotState } from "./state";
import { fieldOf, namesOf } from "./state";

/** Thrown through the rules, when the player is to enter a roll. */
class Wanting {
  constructor(readonly roll: WantedRoll) {}
}

/**
 * Runs the rules on the shot's faces, and then on `more` until that has none to give.
 * A face that its roll cannot show belongs to another deck or weapon, and is dropped with all that follow it.
 */
export function phaseOf(
  { gunnery, table }: Pick<ShotState, "gunnery" | "table">,
  { order, viewpoint, before, goesOn, faces: given }: Declared,
  more: (wanted: WantedRoll) => readonly number[] | undefined,
): Exclude<Phase, { step: "aiming" | "measured" }> {
  const faces: number[] = [];
  const left = [...given];
  const roll: Roller = (wanted) => {
    const next = left.splice(0, wanted.dice.length);
    const fits =
      next.length === wanted.dice.length && next.every((face) => face >= 1 && face <= wanted.sides);
    if (!fits) left.length = 0;
    const fallen = fits ? next : more(wanted);
    if (!fallen) throw new Wanting(wanted);
    faces.push(...fallen);
    return fallen;
  };
  const shot = { order, viewpoint, before, goesOn, faces };
  const situation = { field: fieldOf({ table, fates: before.fates }), order, pile: before.pile };
  let fired: Fired | null = null;
  try {
    fired = gunnery.fire(situation, roll);
    if (fired.aimed.length > 0 && !goesOn) return { ...shot, step: "placed", fired };
    return { ...shot, step: "resolved", fired, resolved: gunnery.resolve(situation, fired, roll) };
  } catch (thrown) {
    if (thrown instanceof Wanting) return { ...shot, step: "entering", fired, wanted: thrown.roll };
    throw thrown;
  }
}

function logEntry({ table }: ShotState, { order, before }: Declared, { fates, setback }: Resolved): LogEntry {
  const [firer = "", target = ""] = [order.firer, order.target].map(
    ({ ref }) => namesOf(table.units)[ref.unit],
  );
  const fallen = Object.keys(fates).filter((key) => fates[key]?.removed && !before.fates[key]?.removed);
  const guess = order.mode === "indirect" ? order.guess : null;
  return {
    firer,
    target,
    weapon: order.weapon.name,
    guess,
    setback,
    removed: order.isSmoke ? 0 : fallen.length,
  };
}

/** Takes a shot as far as it will go. The app makes `rolls` of the rolls that are wanted, and the player the rest. */
export function played(
  state: ShotState,
  shot: Declared,
  rolls = state.settings.ownLuck ? 0 : Infinity,
): ShotState {
  const chance = chanceFrom(state.random);
  let made = 0;
  const phase = phaseOf(state, shot, (wanted) => {
    if (made++ >= rolls) return undefined;
    return wanted.left ? [chance.pick(wanted.left)] : rollerOf(chance)(wanted);
  });
  const next = {
    ...state,
    phase,
    random: chance.state(),
    cue: state.cue + Number(phase.step !== "entering"),
  };
  if (phase.step !== "resolved" || !phase.resolved) return next;
  const { fates, pile } = phase.resolved;
  const log = [...state.log, logEntry(state, phase, phase.resolved)];
  return { ...next, pile, log, fates: shot.order.isSmoke ? state.fates : fates };
}

export function measured(state: ShotState, when: "asked" | "withTheShot" = "asked"): ShotState {
  const { phase } = state;
  if (phase.step !== "resolved" || state.settings.reveal === "never") return state;
  const cue = state.cue + 1;
  const view = measuringView(state.table, phase.order, cue, phase.viewpoint);
  return { ...state, cue, view, phase: { ...phase, step: "measured", when } };
}
