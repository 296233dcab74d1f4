import {
  keepsFirepower,
  markerFor,
  mayMoveWith,
  postAfter,
  postInOwnMovement,
  spotterRefusal,
} from "../../../src/systems/asl/rules/spotter";
import { afterEvent } from "../../../src/systems/asl/rules/units";
import { unitOf } from "../asl-given";

export default ({ kind = "squad", status, hidden, designatedIn = "prep", ...given }) => {
  const { distance = 0, recorded = false, mortars = [], events = [] } = given;
  const unit = unitOf({ kind: kind === "vehicle" ? "afv" : kind, status, hidden });
  if (spotterRefusal({ unit, distance, phase: designatedIn, recorded, mortars })) return { eligible: false };
  let spotter = unit;
  let post = "held";
  for (const event of events) {
    if (event === "ownMovementPhase") post = postInOwnMovement(post);
    else spotter = afterEvent(spotter, event);
    post = postAfter(post, spotter);
  }
  const marker = markerFor(designatedIn);
  return {
    eligible: true,
    marker,
    keepsFirepower: keepsFirepower(unit),
    mayMove: mayMoveWith(marker),
    stillSpots: post === "held",
    mayReplace: post === "open",
  };
};
