import { type Hex, hexKey } from "../../../table/hexes";
import type { FirePhase } from "./firing";
import { type AslUnit, inGoodOrder, isVehicle } from "./units";

/** A mortar that a spotter serves. */
export type Served = { readonly hex: Hex; readonly target: Hex };

export type Candidate = {
  readonly unit: AslUnit;
  /** Hexes from the mortar. */
  readonly distance: number;
  readonly phase: FirePhase | "movement";
  readonly recorded: boolean;
  readonly mortars: readonly Served[];
};

export type SpotterRefusal =
  | "notInfantry"
  | "notGoodOrder"
  | "notAdjacent"
  | "notDesignationPhase"
  | "notRecorded"
  | "otherHex"
  | "otherTarget";

/** C9.3: one spotter serves several mortars only if they share a hex and a target. */
export function sharingRefusal(mortars: readonly Served[]): "otherHex" | "otherTarget" | null {
  if (new Set(mortars.map(({ hex }) => hexKey(hex))).size > 1) return "otherHex";
  return new Set(mortars.map(({ target }) => hexKey(target))).size > 1 ? "otherTarget" : null;
}

/** C9.3 */
export function spotterRefusal({
  unit,
  distance,
  phase,
  recorded,
  mortars,
}: Candidate): SpotterRefusal | null {
  if (isVehicle(unit)) return "notInfantry";
  if (!inGoodOrder(unit.status)) return "notGoodOrder";
  if (distance > 1) return "notAdjacent";
  if (phase !== "prep" && phase !== "defensive") return "notDesignationPhase";
  if (unit.hidden && !recorded) return "notRecorded";
  return sharingRefusal(mortars);
}

export type FireMarker = "prepFire" | "finalFire";

export const markerFor = (phase: FirePhase): FireMarker => (phase === "defensive" ? "finalFire" : "prepFire");

/** A3.3 */
export const mayMoveWith = (marker: FireMarker | null): boolean => marker !== "prepFire";

/** C9.3, A7.351, A7.352: spotting costs what firing a support weapon costs. */
export const keepsFirepower = ({ kind }: AslUnit): boolean => kind === "squad";

/** How a mortar stands with the spotter designated for it. */
export type Post = "held" | "lost" | "open";

/** C9.3. A rally does not give the post back. */
export const postAfter = (post: Post, spotter: AslUnit): Post =>
  post === "held" && !inGoodOrder(spotter.status) ? "lost" : post;

/** C9.3: a lost spotter may be replaced once its owner's Movement Phase has begun. */
export const postInOwnMovement = (post: Post): Post => (post === "lost" ? "open" : post);
