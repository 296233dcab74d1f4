import { type Hex, hexKey } from "../../../table/hexes";
import type { Impact } from "./mortars";
import type { Strength } from "./value";

export type HeMarker = {
  readonly ammo: "he";
  readonly hex: Hex;
  readonly impact: Impact;
  readonly strength: Strength;
};

export type Marker = HeMarker | { readonly ammo: "smoke"; readonly hex: Hex };

export const isHe = (marker: Marker): marker is HeMarker => marker.ammo === "he";

/** 11.4.7. Smoke makes no impact hex. */
export function impactOf(markers: readonly Marker[]): Impact | "none" {
  const shells = markers.filter(isHe);
  if (shells.length === 0) return "none";
  return shells.some(({ impact }) => impact === "primary") ? "primary" : "secondary";
}

/** In the order in which each hex was first marked. */
export function byHex<M extends Marker>(markers: readonly M[]): { hex: Hex; markers: M[] }[] {
  const piles = new Map<string, { hex: Hex; markers: M[] }>();
  for (const marker of markers) {
    const pile = piles.get(hexKey(marker.hex)) ?? { hex: marker.hex, markers: [] };
    pile.markers.push(marker);
    piles.set(hexKey(marker.hex), pile);
  }
  return [...piles.values()];
}

/** 5.0 V: all HE goes at the end of the turn, and one smoke marker from each hex. */
export const thinned = (markers: readonly Marker[]): Marker[] =>
  byHex(markers.filter((marker) => !isHe(marker))).flatMap((pile) => pile.markers.slice(1));
