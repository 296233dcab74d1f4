import { isBuilding, type Terrain } from "./board";
import { stepsTurned } from "./firing";
import type { Phase } from "./game";
import type { Mortar, MortarState } from "./mortars";
import { sees, type View } from "./sight";
import { type InfantryKind, type InfantryStatus, inGoodOrder } from "./units";

export type Spotter = { readonly distance: number; readonly status: InfantryStatus; readonly view: View };

export type Position = {
  readonly mortar: Mortar;
  readonly mortarState: MortarState;
  readonly firer: InfantryKind;
  readonly firerStatus: InfantryStatus;
  readonly firerTerrain: Terrain;
};

export type Request = Position & {
  readonly range: number;
  readonly turn: number;
  /** The firer's own view of the target. */
  readonly view: View;
  readonly spotted: boolean;
  readonly spotter: Spotter | null;
};

export type Unfit = "notReady" | "firerBroken" | "tooHeavy" | "inBuilding";
export type FireRefusal = Unfit | "tooClose" | "tooFar" | "cannotTurn" | "noSpotter" | "noSight";

export type Permission =
  | { readonly allowed: true; readonly hindrance: number }
  | { readonly allowed: false; readonly reason: FireRefusal };

/** Why the mortar can fire at nothing at all, if that is so. */
export function unfitness({ mortar, mortarState, firer, firerStatus, firerTerrain }: Position): Unfit | null {
  if (mortarState !== "ready") return "notReady";
  if (!inGoodOrder(firerStatus)) return "firerBroken";
  if (firer === "smc" && mortar.caliber > 82) return "tooHeavy";
  return isBuilding(firerTerrain) ? "inBuilding" : null;
}

/** C9.3 */
export const validSpotter = ({ spotter }: Pick<Request, "spotter">): Spotter | null =>
  spotter && inGoodOrder(spotter.status) && spotter.distance <= 1 ? spotter : null;

export function mayFire(request: Request): Permission {
  const refuse = (reason: FireRefusal): Permission => ({ allowed: false, reason });
  const unfit = unfitness(request);
  if (unfit) return refuse(unfit);
  if (request.range < request.mortar.minRange) return refuse("tooClose");
  if (request.range > request.mortar.maxRange) return refuse("tooFar");
  const spotter = request.spotted ? validSpotter(request) : null;
  const pinned = request.firerStatus === "pinned" || spotter?.status === "pinned";
  if (pinned && stepsTurned(request) > 0) return refuse("cannotTurn");
  if (request.spotted && !spotter) return refuse("noSpotter");
  const { view } = spotter ?? request;
  return sees(view) ? { allowed: true, hindrance: view.hindrance } : refuse("noSight");
}

const isBlind = (request: Request): boolean => !validSpotter(request) && !sees(request.view);

/** C9.3. The range is not checked until it fires. */
export const opportunityRefusal = (request: Request, phase: Phase): "notPrep" | Unfit | "blind" | null =>
  phase === "prep" ? (unfitness(request) ?? (isBlind(request) ? "blind" : null)) : "notPrep";

/** C9.3, A6.11: an Opportunity Firer left with nothing that it can see still rolls. */
export const mustRollBreakdown = (request: Request, phase: Phase, designated: boolean): boolean =>
  phase === "advancing" && designated && !unfitness(request) && isBlind(request);
