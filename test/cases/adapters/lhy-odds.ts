import { salvoOdds } from "../../../src/systems/lhy/rules/odds";
import { neighbours } from "../../../src/table/hexes";
import { gameWith, MIDDLE } from "../../systems/lhy/rules/board";
import { counterOf } from "../lhy-given";

export default ({
  mortar,
  nation = "american",
  hindered = false,
  at = "target",
  terrain = [],
  units = [],
}) => {
  const hex = at === "target" ? MIDDLE : neighbours(MIDDLE)[0];
  const game = gameWith(
    units.map((unit, index) => ({ ...counterOf(unit, index), hex })),
    terrain.map((name) => [name, hex]),
  );
  const { hexes } = salvoOdds(game, { mortar, ammo: "he", nation, hindered, target: MIDDLE }, "red");
  const { tests, vehicleHit } = hexes[at === "target" ? 0 : 1];
  return { unharmed: 1, disrupted: 0, casualty: 0, ...tests[0], vehicleHit };
};
