import { strengthAt } from "../../../src/systems/lhy/rules/fire-action";
import { gameOf } from "../../../src/systems/lhy/rules/game";
import { fallOf } from "../../../src/systems/lhy/rules/placement";
import { placedValue, strengthAgainst } from "../../../src/systems/lhy/rules/value";
import { hexTable, onTable } from "../hex-table";
import { counterOf } from "../lhy-given";

const HEX = [0, 0];
const DIE_FOR = { primary: 7, secondary: 1 };

export default ({ mortar, impact = "primary", terrain = [], units = [], exposed, missionModifier = 0 }) => {
  const table = hexTable(
    "lhy",
    units.map((unit) => ({ ...counterOf(unit), hex: HEX })),
    terrain.map((name) => [name, HEX]),
  );
  const salvo = { mortar, ammo: "he", hindered: true, target: HEX };
  const fall = fallOf(
    salvo,
    0,
    () => null,
    () => [DIE_FOR[impact]],
  );
  const landed = strengthAt({ ...gameOf(table), missionModifier }, onTable(HEX), fall.base ?? null);
  const strength = strengthAgainst(landed, Boolean(exposed));
  return { ...strength, value: fall.lost ? null : placedValue(strength) };
};
