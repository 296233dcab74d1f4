import type { Roller } from "../../../chance/rolls";
import { SIDES, type Side } from "../../../table/table";
import { type Counter, isCombatUnit, isLoaded, isVehicle, neverDisrupted, stepsOf } from "./counters";
import { D10, rollD10s } from "./d10";
import { markerValue, type Strength, strengthAgainst } from "./value";

export type Harm = "none" | "disrupted" | "reduced" | "eliminated" | "shocked" | "destroyed";

/** The units under attack in one hex. */
export type Stack = {
  /** Of its vehicles, the first listed is the one that is hit. */
  readonly units: readonly Counter[];
  /** Everyone in the hex, since a leader who stays helps those who leave. */
  readonly present: readonly Counter[];
  readonly leaving: boolean;
  /** The sides for which a Russian leader's help has been named here. */
  readonly helped: readonly Side[];
};

/** The units of one side that defend the hex, or that assault it, and the one that is tested for them all. */
export type Party = {
  readonly tested: Counter;
  readonly mates: readonly Counter[];
  readonly exposed: boolean;
  readonly led: boolean;
};

export type Verdict = { readonly unit: Counter; readonly harm: Harm };

export type EffectStep =
  /** `markers` are without their TEM if the units are leaving. */
  | { readonly step: "markerDice"; readonly faces: readonly number[]; readonly markers: readonly Strength[] }
  | (Verdict & {
      readonly step: "test";
      readonly party: Party;
      /** Of the marker with the highest total. */
      readonly die: number;
      readonly value: number;
      readonly total: number;
    })
  | { readonly step: "mates"; readonly checks: readonly (Verdict & { readonly die: number })[] }
  | (Verdict & { readonly step: "vehicle" });

export const CASUALTY_TOTAL = 10;
const VEHICLE_BASE = 2;

function testedAmong(units: readonly Counter[]): Counter | undefined {
  const rank = (unit: Counter): number => (isCombatUnit(unit) ? Number(unit.disrupted) : 2);
  return units
    .filter((unit) => !isLoaded(unit))
    .sort((a, b) => rank(a) - rank(b) || b.cohesion - a.cohesion || stepsOf(b) - stepsOf(a))[0];
}

function isLed(tested: Counter, { present, helped }: Stack): boolean {
  if (!isCombatUnit(tested)) return false;
  if (tested.nation === "russian") return helped.includes(tested.side);
  return present
    .filter(({ kind, side }) => kind === "leader" && side === tested.side)
    .some((leader) => !leader.disrupted && !isLoaded(leader) && leader.cohesion > tested.cohesion);
}

/** 13.1, 13.3: defenders first. A party with nobody to test is left out. */
export function partiesOf(stack: Stack): Party[] {
  const { units, leaving } = stack;
  const mortals = units.filter((unit) => !isVehicle(unit) && unit.kind !== "fp");
  return [false, true].flatMap((assaulting) =>
    SIDES.flatMap((side) => {
      const members = mortals.filter((unit) => unit.side === side && unit.assaulting === assaulting);
      const tested = testedAmong(members);
      if (!tested) return [];
      const mates = members.filter((unit) => unit !== tested);
      return [{ tested, mates, exposed: assaulting || leaving, led: isLed(tested, stack) }];
    }),
  );
}

export const valueAgainst = ({ exposed }: Party, marker: Strength): number =>
  markerValue(strengthAgainst(marker, exposed));

export const totalAgainst = (party: Party, marker: Strength, die: number): number =>
  die + valueAgainst(party, marker) - Number(party.led);

function harmOf(unit: Counter, severe: boolean): Harm {
  if (!(severe || unit.disrupted || unit.heroic || neverDisrupted(unit))) return "disrupted";
  return stepsOf(unit) > 1 ? "reduced" : "eliminated";
}

/** 13.3 */
export const testResult = (unit: Counter, total: number): Harm =>
  total > unit.cohesion ? harmOf(unit, total >= CASUALTY_TOTAL) : "none";

export const hitsVehicle = ({ base }: Strength, die: number): boolean => base >= VEHICLE_BASE && die === D10;

export function harmed(unit: Counter, harm: Harm): Counter {
  switch (harm) {
    case "none":
      return unit;
    case "disrupted":
      return { ...unit, disrupted: true };
    case "reduced":
      return { ...unit, steps: 1, disrupted: !unit.heroic && !neverDisrupted(unit) };
    case "shocked":
      return { ...unit, shocked: true };
    default:
      return { ...unit, lost: true };
  }
}

/** What the HE markers of a hex do to a stack: one result for each of its units. */
export function attack(
  markers: readonly Strength[],
  stack: Stack,
  roll: Roller,
  tell: (step: EffectStep) => void = () => {},
): Harm[] {
  const labels = markers.map((_, at) => `Marker ${at + 1}`);
  const faces = rollD10s(roll, "One die for each marker", labels);
  const shells = markers.map((marker, at) => ({ marker, die: faces[at] ?? 0 }));
  tell({
    step: "markerDice",
    faces,
    markers: markers.map((marker) => strengthAgainst(marker, stack.leaving)),
  });
  const harms = new Map<Counter, Harm>();

  for (const party of partiesOf(stack)) {
    const [best] = shells
      .map(({ marker, die }) => ({
        die,
        value: valueAgainst(party, marker),
        total: totalAgainst(party, marker, die),
      }))
      .sort((a, b) => b.total - a.total);
    if (!best) continue;
    const harm = testResult(party.tested, best.total);
    harms.set(party.tested, harm);
    tell({ step: "test", party, unit: party.tested, harm, ...best });

    const mates = harm === "none" ? [] : party.mates.filter((unit) => !neverDisrupted(unit));
    const names = mates.map(({ name }) => name);
    const dice = rollD10s(roll, "The rest of the stack", names);
    const checks = mates.map((unit, at) => {
      const die = dice[at] ?? 0;
      return { unit, die, harm: die > unit.cohesion ? harmOf(unit, false) : "none" } as const;
    });
    for (const check of checks) harms.set(check.unit, check.harm);
    if (checks.length > 0) tell({ step: "mates", checks });
  }

  const vehicle = stack.units.find(isVehicle);
  if (vehicle) {
    const isHit = shells.some(({ marker, die }) => hitsVehicle(marker, die));
    const harm = !isHit ? "none" : vehicle.kind === "afv" ? "shocked" : "destroyed";
    harms.set(vehicle, harm);
    tell({ step: "vehicle", unit: vehicle, harm });
  }
  return stack.units.map((unit) => harms.get(unit) ?? "none");
}
