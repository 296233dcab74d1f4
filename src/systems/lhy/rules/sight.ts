import { threadBetween } from "../../../table/hex-thread";
import { type Hex, sameHex } from "../../../table/hexes";
import type { Terrain } from "./board";

/** `marked`: an HE or smoke marker is in the hex. */
export type Ground = (hex: Hex) => { readonly terrain: readonly Terrain[]; readonly marked: boolean };

export type View = "clear" | "hindered" | "blocked";

/** `causes`: the hexes that block it, or else those that hinder it. */
export type Sight = { readonly view: View; readonly causes: readonly Hex[] };

const OBSTACLES: readonly Terrain[] = ["woods", "treeLine", "hut", "stoneBuilding", "woodenBuilding"];
const BLOCKING_ORCHARDS = 3;

/** 4.2, simplified: terrain fills its hex, and all is on one level. */
export function sightBetween(ground: Ground, from: Hex, to: Hex): Sight {
  const { crossed, grazed } = threadBetween(from, to);
  const has = (hex: Hex, terrain: Terrain): boolean => ground(hex).terrain.includes(terrain);
  const overHills = has(from, "hill") && has(to, "hill");
  const isObstacle = (hex: Hex): boolean =>
    ground(hex).terrain.some((terrain) => (terrain === "hill" ? !overHills : OBSTACLES.includes(terrain)));
  const isMarked = (hex: Hex): boolean => ground(hex).marked;
  /** The grazed hexes of a kind, if there is one on each side, however far apart. */
  const flanking = (counts: (hex: Hex) => boolean): Hex[] => {
    const lefts = grazed.map(({ left }) => left).filter(counts);
    const rights = grazed.map(({ right }) => right).filter(counts);
    return lefts.length > 0 && rights.length > 0 ? [...lefts, ...rights] : [];
  };

  const orchards = crossed.filter((hex) => has(hex, "orchard"));
  const blocking = new Set([
    ...crossed.filter(isObstacle),
    ...(orchards.length >= BLOCKING_ORCHARDS ? orchards : []),
    ...flanking(isObstacle),
  ]);
  if (blocking.size > 0) return { view: "blocked", causes: [...blocking] };

  const ends = sameHex(from, to) ? [from] : [from, to];
  const hindering = new Set([
    ...orchards,
    ...[...crossed, ...ends].filter(isMarked),
    // Obstacles on both sides have already blocked, so at least one of these is marked.
    ...flanking((hex) => isMarked(hex) || isObstacle(hex)),
  ]);
  return { view: hindering.size > 0 ? "hindered" : "clear", causes: [...hindering] };
}
