import type { Dice } from "../../../chance/dice";
import type { Combatant, Fate, Fates } from "../../../table/battlefield";
import { type Circle, coverageOf } from "../../../table/coverage";
import { modelKey } from "../../../table/table";
import { DAMAGES, type Damage, type DamageTable, EFFECTS, type Effect, MAX_SEVERITY } from "./deck";

export type SeverityStep = {
  readonly source: Damage | "hit" | "power" | "partial" | "cover";
  readonly value: number;
};

export type Cause =
  | { readonly kind: "severity"; readonly steps: readonly SeverityStep[]; readonly severity: number }
  | { readonly kind: "pierce"; readonly die: number; readonly penetration: number; readonly armour: number }
  | { readonly kind: "apOnInfantry" | "proof" | "dud" | "cardText" };

/** What one hit or one template does to one model, and why. */
export type Harm = {
  readonly model: Combatant;
  readonly under?: "whole" | "partial";
  readonly effect: Effect;
  readonly cause: Cause;
};

const PLAIN_HIT_SEVERITY = 2;

function bySeverity(
  model: Combatant,
  all: readonly SeverityStep[],
  table: DamageTable,
): Pick<Harm, "effect" | "cause"> {
  const steps = [...all, { source: "cover", value: model.inCover ? -1 : 0 } as const].filter(
    ({ value }) => value !== 0,
  );
  const severity = steps.reduce((sum, { value }) => sum + value, 0);
  const effect = table[model.body][Math.min(severity, MAX_SEVERITY) - 1] ?? "none";
  return { effect, cause: { kind: "severity", steps, severity } };
}

/** A template affects every model under it, friends and the firer too. */
export function blastHarms(
  models: readonly Combatant[],
  template: Circle,
  damage: Damage | undefined,
  power: number,
  table: DamageTable,
): Harm[] {
  const harms: Harm[] = [];
  for (const model of models) {
    const under = coverageOf(template, model.footprint);
    if (under === "clear") continue;
    if (damage === undefined || damage === "dud") {
      harms.push({ model, under, effect: "none", cause: { kind: damage ?? "cardText" } });
      continue;
    }
    const steps: SeverityStep[] = [
      { source: damage, value: DAMAGES.indexOf(damage) },
      { source: "power", value: power },
      { source: "partial", value: under === "partial" ? -1 : 0 },
    ];
    harms.push({ model, under, ...bySeverity(model, steps, table) });
  }
  return harms;
}

/** Our stand-in for armour-piercing shot. */
export function pierceHarm(model: Combatant, penetration: number, dice: Dice): Harm {
  if (model.body === "infantry") return { model, effect: "casualty", cause: { kind: "apOnInfantry" } };
  const armour = model.body === "soft" ? 0 : model.armour;
  const die = dice.roll(6, "penetration");
  const total = die + penetration;
  const effect = total > armour ? "destroyed" : total === armour ? "immobilised" : "none";
  return { model, effect, cause: { kind: "pierce", die, penetration, armour } };
}

/** Our stand-in for bullets and arrows. */
export function plainHarm(model: Combatant, power: number, table: DamageTable): Harm {
  if (model.body === "armoured") return { model, effect: "none", cause: { kind: "proof" } };
  const steps: SeverityStep[] = [
    { source: "hit", value: PLAIN_HIT_SEVERITY },
    { source: "power", value: power },
  ];
  return { model, ...bySeverity(model, steps, table) };
}

export const removes = (effect: Effect | undefined): boolean =>
  effect === "casualty" || effect === "destroyed";

/** A model suffers its worst result. By `modelKey`. */
export function effectsOf(harms: readonly Harm[]): Record<string, Effect> {
  const effects: Record<string, Effect> = {};
  for (const { model, effect } of harms) {
    const key = modelKey(model.ref);
    if (EFFECTS.indexOf(effect) > EFFECTS.indexOf(effects[key] ?? "none")) effects[key] = effect;
  }
  return effects;
}

export function fatesAfter(fates: Fates, harms: readonly Harm[]): Fates {
  const after = Object.entries(effectsOf(harms)).map(([key, effect]): [string, Fate] => [
    key,
    removes(effect)
      ? { removed: true }
      : { marker: effect === "immobilised" ? effect : (fates[key]?.marker ?? "pinned") },
  ]);
  return { ...fates, ...Object.fromEntries(after) };
}
