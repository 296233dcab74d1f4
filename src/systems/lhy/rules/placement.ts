import type { Roller } from "../../../chance/rolls";
import { type Hex, neighbours } from "../../../table/hexes";
import { rollD10 } from "./d10";
import type { Nation } from "./facts";
import { type Ammo, type Impact, MORTARS, type MortarType, markerCount } from "./mortars";

/** A Mortar Fire Action that has been granted. */
export type Salvo = {
  readonly mortar: MortarType;
  readonly ammo: Ammo;
  readonly nation: Nation;
  readonly hindered: boolean;
  readonly target: Hex;
};

export type Loss = "water" | "offTable" | "noSecondary" | "tooLow";

/** Why no marker can lie in a hex, if none can. */
export type Swallows = (hex: Hex) => "water" | "offTable" | null;

/** Where one marker came down. `die` is null for the one that needs no roll. */
export type Fall = { readonly hex: Hex; readonly impact: Impact; readonly die: number | null } & (
  | { readonly lost: Loss }
  | { readonly lost: null; readonly base: number }
);

/** 11.4.5.4 */
export const firstIsFree = ({ hindered, nation }: Salvo): boolean => !hindered && nation !== "russian";

export const markersIn = ({ mortar, ammo, nation }: Salvo): number => markerCount(mortar, ammo, nation);

/** 11.4.5: a die of 1 to 6 names a neighbour, clockwise from the top, and a higher one is on target. */
export function fallOf(salvo: Salvo, index: number, swallows: Swallows, roll: Roller): Fall {
  const isFree = index === 0 && firstIsFree(salvo);
  const die = isFree ? null : rollD10(roll, `Marker ${index + 1} of ${markersIn(salvo)}`);
  const scattered = die === null ? undefined : neighbours(salvo.target)[die - 1];
  const place = { hex: scattered ?? salvo.target, impact: scattered ? "secondary" : "primary", die } as const;
  const base = salvo.ammo === "smoke" ? 0 : MORTARS[salvo.mortar][place.impact];
  if (base === null) return { ...place, lost: "noSecondary" };
  const lost = swallows(place.hex);
  return lost ? { ...place, lost } : { ...place, lost: null, base };
}
