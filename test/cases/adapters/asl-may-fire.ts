import { mayFire, mustRollBreakdown, opportunityRefusal } from "../../../src/systems/asl/rules/may-fire";
import { firingOf } from "../asl-given";

const viewOf = ({ blocked = false, hindrance = 0 }) => ({ blocked, hindrance });

export default (given) => {
  const { range = 0, mortarState = "ready", firerStatus = "goodOrder", spotter } = given;
  const request = {
    ...firingOf(given),
    range,
    mortarState,
    firerStatus,
    view: viewOf(given),
    spotted: Boolean(spotter),
    spotter: spotter ? { distance: 0, status: "goodOrder", ...spotter, view: viewOf(spotter) } : null,
  };
  return {
    reason: null,
    hindrance: null,
    ...mayFire(request),
    mayDesignate: opportunityRefusal(request, request.phase) === null,
    mustRollBreakdown: mustRollBreakdown(request, request.phase, request.opportunityFire),
  };
};
