import type { Roller } from "../../../chance/rolls";
import { type Circle, coverageOf } from "../../../table/coverage";
import type { FiringLine } from "../../../table/firing-line";
import { contains, type Footprint } from "../../../table/footprint";
import { along, type Point, turned } from "../../../table/plane";
import { type Artillery, rollArtillery, rollBearing, rollScatter } from "./dice";
import type { Blow, Weapon } from "./weapons";

export type ScatterDice = {
  readonly scatter: "hit" | "arrow";
  readonly artillery: Artillery;
  /** Of an arrow that moves the template. */
  readonly bearing: number | null;
};

/** A misfire cancels the shot whatever the scatter die shows. */
export function rollTemplate(roll: Roller): ScatterDice {
  const scatter = rollScatter(roll, "Whether the template scatters");
  const artillery = rollArtillery(roll, scatter === "hit" ? "Whether it misfires" : "How far it scatters");
  const moves = scatter === "arrow" && artillery !== "misfire";
  return { scatter, artillery, bearing: moves ? rollBearing(roll) : null };
}

export const scattered = (
  aimed: Point,
  { direction }: Pick<FiringLine, "direction">,
  { artillery, bearing }: ScatterDice,
): Point =>
  bearing === null || artillery === "misfire" ? aimed : along(aimed, turned(direction, -bearing), artillery);

export type Place = "centre" | "whole" | "partial";

/** Ask it of the models in listed order: of two bases that hold the template's centre, the first is the centre model. */
export function placeUnder(template: Circle, base: Footprint, isCentreTaken: boolean): Place | null {
  const under = coverageOf(template, base);
  if (under === "clear") return null;
  return !isCentreTaken && contains(base, template) ? "centre" : under;
}

/** The least D6 that hits a partial which is not the centre model. */
export const PARTIAL_HIT = 4;

export const blowAt = (weapon: Weapon, place: Place): Blow =>
  place === "centre" ? weapon.centreBlow : weapon.blow;
