import type { FigureName } from "../../../table/figures";
import { miniatureOf, type Side, type Unit } from "../../../table/table";
import type { Kind, LhyFacts, Nation } from "./facts";

export type FullFacts = Readonly<Required<LhyFacts>>;

/** A unit as the rules see it. `lost`: eliminated, or destroyed. */
export type Counter = FullFacts & { readonly name: string; readonly side: Side; readonly lost: boolean };

type OfKind = { readonly kind: Kind };

export const isVehicle = ({ kind }: OfKind): boolean => kind === "afv" || kind === "fv" || kind === "carrier";

/** Only the non-vehicular ones: the others have no part in mortar fire. */
export const isCombatUnit = (unit: OfKind): boolean =>
  !isVehicle(unit) && unit.kind !== "leader" && unit.kind !== "latw";

export const isLoaded = ({ loaded }: FullFacts): boolean => loaded !== "no";

export const neverDisrupted = ({ nation }: { readonly nation: Nation }): boolean =>
  nation === "russian" || nation === "japanese";

export function stepsOf(unit: FullFacts): number {
  if (unit.kind === "squad") return unit.steps;
  return isCombatUnit(unit) ? 1 : 0;
}

/** Ours: the real counters differ from leader to leader. */
const LEADER_COHESION = 7;

function usualCohesion(kind: Kind, nation: Nation, heroic: boolean): number {
  if (heroic) return 8;
  if (kind === "leader") return nation === "russian" ? LEADER_COHESION + 1 : LEADER_COHESION;
  return kind === "squad" && neverDisrupted({ nation }) ? 7 : 6;
}

/** Fills in what is left out, and drops any state that such a unit cannot be in. */
export function fullFacts(given: LhyFacts & OfKind & { readonly nation: Nation }): FullFacts {
  const { kind, nation } = given;
  const onFoot = !isVehicle(given);
  const heroic = onFoot && given.heroic === true;
  return {
    kind,
    nation,
    cohesion: given.cohesion ?? usualCohesion(kind, nation, heroic),
    steps: given.steps ?? 2,
    formation: given.formation ?? "sameCompany",
    loaded: (onFoot && kind !== "fp" && given.loaded) || "no",
    disrupted: onFoot && !neverDisrupted(given) && given.disrupted === true,
    regrouping: onFoot && given.regrouping === true,
    heroic,
    outOfCommand: onFoot && given.outOfCommand === true,
    assaulting: given.assaulting === true,
    hasActed: given.hasActed === true,
    shocked: kind === "afv" && given.shocked === true,
  };
}

/** A Cohesion that was the usual one stays so: it is 8 for as long as the unit is Heroic. */
export function amended(unit: FullFacts, changes: LhyFacts): FullFacts {
  const isUsual = unit.cohesion === usualCohesion(unit.kind, unit.nation, unit.heroic);
  return fullFacts({ ...unit, cohesion: isUsual ? undefined : unit.cohesion, ...changes });
}

const FIGURE_KINDS: Partial<Record<FigureName, Kind>> = {
  mortar: "section",
  "field-gun": "gun",
  cannon: "gun",
  trebuchet: "gun",
  "siege-mortar": "gun",
  nebelwerfer: "gun",
  "flak-gun": "gun",
  bombard: "gun",
};

function usualKind({ models }: Unit): Kind {
  const [first] = models;
  if (!first) return "squad";
  if (first.figure === "officer" && models.length === 1) return "leader";
  const byBody = { infantry: "squad", soft: "carrier", armoured: "afv" } as const;
  return FIGURE_KINDS[first.figure] ?? byBody[miniatureOf(first).body];
}

/** The table file has checked them. */
export const givenFacts = (unit: Unit): LhyFacts => (unit.lhy ?? {}) as LhyFacts;

export function factsOf(unit: Unit): FullFacts {
  const given = givenFacts(unit);
  return fullFacts({
    ...given,
    kind: given.kind ?? usualKind(unit),
    nation: given.nation ?? (unit.side === "blue" ? "american" : "german"),
  });
}
