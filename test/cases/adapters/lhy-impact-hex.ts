import { freedomsIn } from "../../../src/systems/lhy/rules/impact-hex";

const markerOf = (word) => (word === "smoke" ? { ammo: "smoke" } : { ammo: "he", impact: word });

export default ({ markers = [], kind, riders = false }) => freedomsIn(markers.map(markerOf), kind, riders);
