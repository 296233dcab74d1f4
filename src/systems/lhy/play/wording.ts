import { counted } from "../../../formats/words";
import { type Hex, neighbours, sameHex } from "../../../table/hexes";
import { SIDE_NAMES } from "../../../table/table";
import { HEX_DIRECTIONS } from "../../hex/play/hex-choice";
import type { Terrain } from "../rules/board";
import { type Counter, isCombatUnit, isLoaded, isVehicle, neverDisrupted, stepsOf } from "../rules/counters";
import type { Harm } from "../rules/effect";
import type { Attachment, Kind, Nation } from "../rules/facts";
import type { Impact } from "../rules/mortars";

export const KIND_WORDS: Readonly<Record<Kind, string>> = {
  squad: "Squad",
  section: "Section",
  mg: "Machine gun",
  gun: "Towed gun",
  fp: "Fortified Position",
  leader: "Leader",
  latw: "Anti-tank team",
  afv: "Tank (AFV)",
  fv: "Gun truck (FV)",
  carrier: "Carrier",
};

export const NATION_WORDS: Readonly<Record<Nation, string>> = {
  american: "American",
  german: "German",
  russian: "Russian",
  japanese: "Japanese",
};

export const ATTACHMENT_WORDS: Readonly<Record<Attachment, string>> = {
  sameCompany: "The mortars’ company",
  sameBattalion: "Another company",
  otherBattalion: "Another battalion",
};

export const TERRAIN_WORDS: Readonly<Record<Terrain, string>> = {
  stoneBuilding: "stone building",
  woodenBuilding: "wooden building",
  foxholes: "foxholes",
  woods: "woods",
  treeLine: "tree line",
  marsh: "marsh",
  hill: "hill",
  hut: "hut",
  orchard: "orchard",
  water: "water",
};

export const STATE_WORDS = {
  disrupted: "Disrupted",
  regrouping: "Regrouping",
  heroic: "Heroic",
  outOfCommand: "Out of Command",
  assaulting: "Assaulting",
  shocked: "Shocked",
  hasActed: "Has acted",
} as const;

export type StateFlag = keyof typeof STATE_WORDS;
export const STATE_FLAGS = Object.keys(STATE_WORDS) as readonly StateFlag[];

export const IMPACT_WORDS: Readonly<Record<Impact, string>> = { primary: "Primary", secondary: "Secondary" };

export type HexName = (hex: Hex) => string;

/** With the grid hidden a label would give the range away, so a hex is named by its place beside `centre`. */
export const namesAround =
  (centre: Hex): HexName =>
  (hex) => {
    const direction = HEX_DIRECTIONS[neighbours(centre).findIndex((next) => sameHex(next, hex))];
    return direction ? `the ${direction.toLowerCase()} neighbour` : "this hex";
  };

export const terrainWords = (terrain: readonly Terrain[]): string =>
  terrain.map((each) => TERRAIN_WORDS[each]).join(", ") || "open ground";

export function unitWords(unit: Counter): string {
  const steps = isCombatUnit(unit) ? [counted(stepsOf(unit), "step")] : [];
  const figures = isVehicle(unit) ? [] : [`Cohesion ${unit.cohesion}`, ...steps];
  const states = STATE_FLAGS.filter((flag) => unit[flag]).map((flag) => STATE_WORDS[flag]);
  const loaded = isLoaded(unit) ? [`on a ${unit.loaded} vehicle`] : [];
  const kind = `${KIND_WORDS[unit.kind]} (${SIDE_NAMES[unit.side].toLowerCase()}, ${NATION_WORDS[unit.nation]})`;
  return `${[kind, ...figures, ...loaded, ...states].join(", ")}.`;
}

/** `unit` is as it was before. */
export function harmWords(unit: Counter, harm: Harm): string {
  const alsoDisrupted = unit.heroic || neverDisrupted(unit) ? "" : ", and Disrupted";
  return {
    none: "is unharmed",
    disrupted: "is Disrupted",
    reduced: `is reduced to one step${alsoDisrupted}`,
    eliminated: "is eliminated",
    shocked: "is Shocked",
    destroyed: "is destroyed",
  }[harm];
}
