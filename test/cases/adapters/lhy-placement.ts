import { fireAction } from "../../../src/systems/lhy/rules/fire-action";
import { gameOf } from "../../../src/systems/lhy/rules/game";
import { hexTable, inCase, onTable } from "../hex-table";
import { withDice } from "../lhy-given";

export default ({ mortar, ammo = "he", nation, hindered, target = [0, 0], water = [], dice }) => {
  const post = [target[0], target[1] + 4];
  const table = hexTable(
    "lhy",
    [{ hex: post, kind: "leader", nation }],
    water.map((hex) => ["water", hex]),
  );
  const smoke = hindered ? [{ ammo: "smoke", hex: onTable(post) }] : [];
  const call = { observer: 0, mortar, ammo, hex: onTable(target) };
  return withDice(dice, (roll) => {
    const steps = [];
    const after = fireAction({ ...gameOf(table), markers: smoke }, call, call.hex, roll, (step) =>
      steps.push(step),
    );
    const markers = after.markers.slice(smoke.length).map(({ hex, impact, strength }) => ({
      hex: inCase(hex),
      ...(strength && { impact, base: strength.base }),
    }));
    return { markers, lost: steps.filter(({ marker }) => !marker).length };
  });
};
