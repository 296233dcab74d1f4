import type { Roller } from "../../../chance/rolls";
import type { InfantryResult } from "./ift";
import { type Roll, randomSelection, rollTwo, type Selection } from "./rolls";
import { type Infantry, reduced, revealed } from "./units";

export type Struck = { readonly unit: Infantry; readonly result: InfantryResult };

export type MoraleStep =
  | {
      readonly step: "casualties";
      readonly result: InfantryResult;
      readonly selection: Selection;
      readonly units: readonly { readonly before: Infantry; readonly after: Infantry }[];
    }
  | {
      readonly step: "check";
      readonly check: "PTC" | "MC";
      readonly roll: Roll;
      readonly drm: number;
      readonly against: number;
      readonly before: Infantry;
      readonly after: Infantry;
    };

const numberIn = (result: InfantryResult): number => Number(/\d+/.exec(result)?.[0] ?? 0);

/** How many units Random Selection picks for the result. */
export function placesOf(result: InfantryResult): number {
  if (result.endsWith("KIA")) return numberIn(result);
  return result.startsWith("K/") ? 1 : 0;
}

/** A7.301, A7.302: what the result does before any check is rolled. */
export function afterCasualties({ unit, result }: Struck, chosen: boolean): Infantry {
  if (result === "none") return unit;
  const seen = revealed(unit);
  if (!result.endsWith("KIA")) return chosen ? reduced(seen) : seen;
  if (chosen) return { ...seen, status: "eliminated" };
  return unit.status === "broken" ? reduced(seen) : { ...seen, status: "broken" };
}

/** A7.8, A10.3, A10.31 */
function afterMoraleCheck(unit: Infantry, original: number, margin: number): Infantry {
  if (unit.status === "broken") {
    if (original === 12) return { ...unit, status: "eliminated" };
    return margin > 0 ? reduced(unit) : unit;
  }
  if (original === 12) return reduced({ ...unit, status: "broken" });
  if (margin > 0) return { ...unit, status: "broken" };
  return margin === 0 ? { ...unit, status: "pinned" } : unit;
}

/** The check that the result calls for, if any. */
export function takeCheck(
  { unit, result }: Struck,
  roll: Roller,
): Extract<MoraleStep, { step: "check" }> | null {
  if (result === "none" || result.endsWith("KIA") || unit.status === "eliminated") return null;
  if (result === "PTC" && unit.status !== "goodOrder") return null;
  const check = result === "PTC" ? "PTC" : "MC";
  const dice = rollTwo(roll, `${check === "PTC" ? "Pin check" : "Morale check"} for ${unit.name}`);
  const drm = numberIn(result);
  const against = unit.status === "broken" ? unit.brokenMorale : unit.morale;
  const margin = dice.original + drm - against;
  const afterPinCheck: Infantry = margin > 0 ? { ...unit, status: "pinned" } : unit;
  const after = check === "PTC" ? afterPinCheck : afterMoraleCheck(unit, dice.original, margin);
  return { step: "check", check, roll: dice, drm, against, before: unit, after };
}

/** Units with the same result lose men as one group. Then all take their checks, in the order listed. */
export function sufferResults(
  struck: readonly Struck[],
  roll: Roller,
  report: (step: MoraleStep) => void = () => {},
): Infantry[] {
  const chosen = new Set<Struck>();
  for (const result of new Set(struck.map((each) => each.result))) {
    if (placesOf(result) === 0) continue;
    const group = struck.filter((each) => each.result === result);
    const names = group.map(({ unit }) => unit.name);
    const selection = randomSelection(roll, names, placesOf(result));
    for (const [at, each] of group.entries()) if (selection.chosen[at]) chosen.add(each);
    const units = group.map((each) => ({
      before: each.unit,
      after: afterCasualties(each, chosen.has(each)),
    }));
    report({ step: "casualties", result, selection, units });
  }
  return struck.map((each) => {
    const unit = afterCasualties(each, chosen.has(each));
    const check = takeCheck({ unit, result: each.result }, roll);
    if (check) report(check);
    return check?.after ?? unit;
  });
}
