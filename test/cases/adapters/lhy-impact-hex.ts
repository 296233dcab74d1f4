import { freedomsIn } from "../../../src/rules/lhy/impact-hex";

const markerOf = (word) => (word === "smoke" ? { ammo: "smoke" } : { ammo: "he", impact: word });

export default ({ markers = [], kind, riders = false }) => freedomsIn(markers.map(markerOf), kind, riders);
