import { chanceFrom } from "../../chance/random";
import { type Roller, resolveRolls, rollerOf, type WantedRoll } from "../../chance/rolls";
import type { Fired, Resolved } from "../gunnery";
import { type Declared, fieldOf, type LogEntry, namesOf, type Phase, type ShotState } from "./state";

/** Works a shot out from its faces, and then from `more`. */
export function phaseOf(
  { gunnery, table }: Pick<ShotState, "gunnery" | "table">,
  { order, viewpoint, before, goesOn, faces }: Declared,
  more?: (wanted: WantedRoll) => readonly number[] | undefined,
): Exclude<Phase, { step: "aiming" | "measured" }> {
  const situation = { field: fieldOf({ table, fates: before.fates }), order, pile: before.pile };
  let soFar: Fired | null = null;
  const rule = (roll: Roller): { fired: Fired; resolved: Resolved | null } => {
    const fired = gunnery.fire(situation, roll);
    soFar = fired;
    return {
      fired,
      resolved: fired.aimed.length > 0 && !goesOn ? null : gunnery.resolve(situation, fired, roll),
    };
  };
  const run = resolveRolls(faces, rule, more);
  const shot = { order, viewpoint, before, goesOn, faces: run.faces };
  if (!run.complete) return { ...shot, step: "entering", fired: soFar, wanted: run.wanted };
  const { fired, resolved } = run.result;
  return resolved ? { ...shot, step: "resolved", fired, resolved } : { ...shot, step: "placed", fired };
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

/** The camera stays where the player guessed from, since that is the view being learnt. */
export function measured(state: ShotState, when: "asked" | "withTheShot" = "asked"): ShotState {
  const { phase } = state;
  if (phase.step !== "resolved" || state.settings.reveal === "never") return state;
  return { ...state, cue: state.cue + 1, phase: { ...phase, step: "measured", when } };
}
