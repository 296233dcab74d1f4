import type { RandomState } from "../../../chance/random";
import type { Table } from "../../../table/table";
import type { Weapon } from "../rules/weapons";
import type { ShotState } from "./state";
import { init, step } from "./step";

/**
 * The game on a table that may have changed since `last`. A new name or new weapons leave it running.
 * A new layout or deck starts it again, with the same settings and, where it can, the same firer and target.
 */
export function gameOn(
  last: ShotState,
  table: Table,
  weapons: readonly Weapon[],
  random: RandomState,
): ShotState {
  const { size, terrain, units, deck } = last.table;
  const sameDeck = deck === table.deck || JSON.stringify(deck) === JSON.stringify(table.deck);
  if (size === table.size && terrain === table.terrain && units === table.units && sameDeck) {
    const renamed = last.table === table ? last : { ...last, table };
    return last.weapons === weapons ? renamed : step(renamed, { type: "rearm", weapons });
  }
  const sameCast =
    units.length === table.units.length &&
    units.every(
      ({ side, models }, at) =>
        side === table.units[at]?.side && models.length === table.units[at].models.length,
    );
  const declared = sameCast ? { firer: last.firer ?? undefined, target: last.target ?? undefined } : {};
  return init({ table, weapons, random, settings: last.settings, ...declared });
}
