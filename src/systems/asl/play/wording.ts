import { SIDE_NAMES } from "../../../table/table";
import type { Terrain } from "../rules/board";
import type { Effect } from "../rules/effect";
import type { Clock, Phase } from "../rules/game";
import type { Mortar, MortarState } from "../rules/mortars";
import type { Fate } from "../rules/odds";
import type { Hit } from "../rules/to-hit";
import { activeSide } from "../rules/turn";
import type { AslUnit } from "../rules/units";

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  prep: "Prep Fire",
  movement: "Movement",
  defensive: "Defensive Fire",
  advancing: "Advancing Fire",
};

export const phaseName = (phase: Phase): string => PHASE_NAMES[phase];

export const clockWords = (clock: Clock): string =>
  `Turn ${clock.turn}: ${SIDE_NAMES[activeSide(clock)]} ${phaseName(clock.phase)}`;

export const TERRAIN_WORDS: Readonly<Record<Terrain, string>> = {
  open: "Open ground",
  brush: "Brush",
  grain: "Grain",
  orchard: "Orchard",
  shellholes: "Shellholes",
  woods: "Woods",
  woodenBuilding: "Wooden building",
  stoneBuilding: "Stone building",
};

export const KIND_WORDS: Readonly<Record<AslUnit["kind"], string>> = {
  crew: "Crew",
  squad: "Squad",
  halfSquad: "Half-squad",
  smc: "Lone SMC",
  afv: "AFV",
  unarmored: "Unarmoured vehicle",
};

export const STATUS_WORDS: Readonly<Record<AslUnit["status"] | Fate, string>> = {
  goodOrder: "Good Order",
  ok: "Running",
  unchanged: "No change",
  pinned: "Pinned",
  broken: "Broken",
  reduced: "Reduced",
  captured: "Captured",
  eliminated: "Eliminated",
  immobilized: "Immobilised",
  shocked: "Shock",
  destroyed: "Wreck",
  burning: "Burning wreck",
};

export const MORTAR_STATE_WORDS: Readonly<Record<MortarState, string>> = {
  ready: "Assembled",
  dismantled: "Dismantled",
  towed: "In tow",
  malfunctioned: "Malfunctioned",
  destroyed: "Destroyed",
};

export const HIT_WORDS: Readonly<Record<Hit, string>> = {
  miss: "Miss",
  hit: "Hit",
  critical: "Critical hit",
};

/** By `Facing`, as the player at the near edge sees the hex's corners. */
export const FACING_WORDS = ["Right", "Near right", "Near left", "Left", "Far left", "Far right"] as const;

export function resultWords(result: Effect["result"]): string {
  if (result === "none") return "No effect";
  return result in STATUS_WORDS ? STATUS_WORDS[result as Fate] : result;
}

/** What the IFT's shorthand means. */
export function resultMeaning(result: Effect["result"]): string | null {
  const [number] = /\d+/.exec(result) ?? [];
  if (result === "PTC") return "a pin check";
  if (result === "NMC") return "a morale check";
  if (result.endsWith("MC")) return `a morale check at +${number}`;
  if (result.startsWith("K/")) return `one unit reduced, then a morale check at +${number}`;
  return result.endsWith("KIA") ? `${number} eliminated, and any others broken` : null;
}

/** What has become of a unit, to follow its name. */
export function changeWords(before: AslUnit, after: AslUnit): string {
  if (after.status === "eliminated") return "is eliminated";
  const changes = [
    after.kind !== before.kind && "is reduced to a half-squad",
    after.status !== before.status && (after.status === "broken" ? "breaks" : "is pinned"),
  ].filter(Boolean);
  if (changes.length > 0) return changes.join(" and ");
  return after.status === "broken" ? "is no worse off" : "is unharmed";
}

/** As its counter prints them. A star marks a short barrel. */
export const mortarFigures = ({ caliber, shortBarrel, rof, minRange, maxRange, breakdown }: Mortar): string =>
  `${caliber}${shortBarrel ? "*" : ""} · ROF ${rof} · [${minRange}–${maxRange}] · B${breakdown}`;
