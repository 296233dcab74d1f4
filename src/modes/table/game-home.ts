import { rememberLast } from "../../activity/remember";
import type { Game, System } from "../../activity/system";
import { isRecord } from "../../formats/checked";
import type { Reading } from "../../formats/reading";
import { carrying } from "../../library/arms/arms-in-play";
import type { SavedTable } from "../../library/tables/saved-table";
import { checkTable, tableDocument } from "../../library/tables/table-file";
import type { OpenTable } from "../../library/tables/table-store";
import { freshRandom } from "../../platform/device";
import type { Home } from "../../platform/home";
import type { RuleSystem } from "../../systems/list";
import { sameData, withChanges } from "../../table/changes";
import { DEFAULT_HEX_SIZE } from "../../table/hexes";
import type { Table } from "../../table/table";

export type GameHome = Home<Game> & {
  /** Why the saved game was not opened. */
  problem(): string | null;
};

/** Each rule system, and each size of hex, has a game of its own, so changing either loses nothing. */
export const gameKey = ({ id, playedWith }: RuleSystem, { hexSize = DEFAULT_HEX_SIZE }: Table): string =>
  playedWith === "hexes" ? `${id} ${hexSize}` : id;

/** The game on an open table. It is stored with the table as it stood at the last move, and adopts each later one. */
export function gameHome(
  open: OpenTable,
  rules: RuleSystem,
  system: Pick<System<Game, unknown, unknown>, "init" | "adopt" | "save" | "restore">,
): GameHome {
  let last: { key: string; stored: unknown; game: Game; problem?: string } | undefined;
  const adopted = rememberLast((game: Game, table: Table) =>
    sameData(game.table, table) ? game : system.adopt(game, table),
  );

  function restored(stored: unknown, now: Table): Reading<Game> {
    const { table, state } = isRecord(stored) ? stored : ({} as Record<string, unknown>);
    const then = checkTable(table);
    return then.ok ? system.restore(state, withChanges(now, then.value, now)) : then;
  }

  function gameIn(saved: SavedTable): Game {
    const [key, table] = [gameKey(rules, saved.table), open.inPlay(saved)];
    const stored = saved.games[key];
    // The live state has more than is stored, such as the camera and the take-back.
    if (last?.key === key && sameData(last.stored, stored)) last.stored = stored;
    else {
      const reading = stored === undefined ? undefined : restored(stored, table);
      last = reading?.ok
        ? { key, stored, game: reading.value }
        : { key, stored, game: system.init(table, freshRandom()), problem: reading?.problem };
    }
    return adopted(last.game, table);
  }

  return {
    get: () => gameIn(open.get()),
    subscribe: open.subscribe,
    problem: () =>
      last?.problem ? `The saved game was not opened. ${last.problem} It is kept, and is in backups.` : null,
    change: (change) =>
      open.change((saved) => {
        const before = gameIn(saved);
        const game = change(before);
        if (game === before) return saved;
        const key = gameKey(rules, saved.table);
        const stored = { table: tableDocument(carrying(game.table)), state: system.save(game) };
        const unread = last?.problem && { [`unread ${key} ${Object.keys(saved.games).length}`]: last.stored };
        last = { key, stored, game };
        // A weapon that is handed out in Fire belongs to the table, so that it is saved and shared.
        const table = withChanges(before.table, game.table, saved.table);
        return { ...saved, table, games: { ...saved.games, ...unread, [key]: stored } };
      }),
  };
}
