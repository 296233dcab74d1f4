import type { ChargeRule } from "../../../activity/charge";
import type { FigureName } from "../../../table/figures";
import { charge, reachOf } from "../rules/charge";

/** Ours. */
const MOVEMENT: Partial<Record<FigureName, number>> = { knight: 7, ogre: 6 };

export default {
  movementOf: (figure) => MOVEMENT[figure] ?? 4,
  charge,
  refusalWords: () => "The chargers must see their target in their 90° front arc.",
  describe: (movement, lengths) =>
    `Movement ${movement} charges ${lengths.exact(reachOf(movement))}. The unit may wheel once, and what its outer model travels comes out of that.`,
} satisfies ChargeRule;
