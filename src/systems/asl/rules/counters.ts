import type { FigureName } from "../../../table/figures";
import { miniatureOf, type Unit } from "../../../table/table";
import type { AslFacts } from "./facts";
import type { AslUnit } from "./units";

export type FullFacts = Required<AslFacts>;

const USUAL_MORALE = 7;
const CREWED: readonly FigureName[] = [
  "mortar",
  "field-gun",
  "cannon",
  "trebuchet",
  "siege-mortar",
  "nebelwerfer",
  "flak-gun",
  "bombard",
];

/** The table file has checked them. */
export const givenFacts = (unit: Unit): AslFacts => (unit.asl ?? {}) as AslFacts;

function usualKind({ models }: Unit): FullFacts["kind"] {
  const [first] = models;
  if (!first) return "squad";
  if (CREWED.includes(first.figure)) return "crew";
  const { body } = miniatureOf(first);
  if (body !== "infantry") return body === "armoured" ? "afv" : "unarmored";
  return first.figure === "officer" && models.length === 1 ? "smc" : "squad";
}

/** The unit's ASL facts, with our stand-ins for whatever it leaves out. */
export function factsOf(unit: Unit): FullFacts {
  const given = givenFacts(unit);
  const morale = given.morale ?? USUAL_MORALE;
  return {
    kind: given.kind ?? usualKind(unit),
    mortar: given.mortar ?? (unit.models.some(({ figure }) => figure === "mortar") ? "german-81" : "none"),
    mortarState: given.mortarState ?? "ready",
    dice: given.dice ?? [],
    status: given.status ?? "goodOrder",
    morale,
    brokenMorale: given.brokenMorale ?? morale,
    leadership: given.leadership ?? -1,
    concealed: given.concealed ?? false,
    hidden: given.hidden ?? false,
    foxhole: given.foxhole ?? false,
    vehicleState: given.vehicleState ?? "ok",
    armor: given.armor ?? "normal",
    openTopped: given.openTopped ?? false,
    moving: given.moving ?? false,
    size: given.size ?? 0,
  };
}

export function aslUnitOf(name: string, facts: FullFacts): AslUnit {
  const { kind, concealed, hidden } = facts;
  if (kind === "afv" || kind === "unarmored") {
    const { vehicleState, armor, openTopped, moving, size } = facts;
    return { name, kind, concealed, hidden, status: vehicleState, armor, openTopped, moving, size };
  }
  const { status, morale, brokenMorale, foxhole, leadership } = facts;
  return { name, kind, concealed, hidden, status, morale, brokenMorale, foxhole, leadership, wounded: false };
}
