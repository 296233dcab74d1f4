import type { Order } from "../../../activity/order";
import { guessRefusal, mayTarget, modeRefusal } from "../../../activity/order";
import { type Battlefield, shareSeen } from "../../../table/battlefield";
import { SHARE_NEEDED } from "../../../table/sight";
import type { Weapon } from "./weapons";

/** `plain` is for a weapon with neither a blast nor a penetration. */
export type Ammunition = "blast" | "ap" | "plain";

export type Refusal =
  "no-target" | "direct-only" | "indirect-only" | "ap-indirect" | "too-short" | "too-long" | "unseen";

/** What a weapon can be loaded with, the usual choice first. */
export function ammunitionOf({ blast, penetration }: Weapon): readonly [Ammunition, ...Ammunition[]] {
  if (blast !== null) return penetration === null ? ["blast"] : ["blast", "ap"];
  return penetration === null ? ["plain"] : ["ap"];
}

/** The first rule that forbids the shot. None of them reads the distance, which would give it away. */
export function refusalOf(field: Battlefield, order: Order<Weapon>): Refusal | null {
  const { firer, target, weapon } = order;
  if (!mayTarget(firer, target)) return "no-target";
  const wrongMode = modeRefusal(weapon, order.mode);
  if (wrongMode) return wrongMode;
  if (order.mode === "direct") return shareSeen(field, firer, target) < SHARE_NEEDED ? "unseen" : null;
  if (order.ammunition === "ap") return "ap-indirect";
  return guessRefusal(weapon, order.guess);
}
