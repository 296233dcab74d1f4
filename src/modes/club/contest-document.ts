import { read } from "../../formats/reading";
import { freshRandom } from "../../platform/device";
import type { DocumentKind } from "../../platform/document";
import { CONTEST_FORMAT, CONTEST_LIMITS } from "./formats/contest-record";
import { AT_REST, type ContestState, init } from "./play/contest/state";

/** Two contests that are still signing up pool their players. One that has begun stands. */
function merged(held: ContestState, arriving: ContestState): ContestState {
  if (held.players.length === 0) return arriving;
  if (held.shot || arriving.shot) return held;
  const taken = new Set(held.players.map((name) => name.toLowerCase()));
  const players = [...held.players, ...arriving.players.filter((name) => !taken.has(name.toLowerCase()))];
  return { ...held, players: players.slice(0, CONTEST_LIMITS.mostPlayers) };
}

export const CONTEST: DocumentKind<ContestState> = {
  key: "contest",
  title: "contest",
  format: {
    ...CONTEST_FORMAT,
    read(stored) {
      const record = CONTEST_FORMAT.read(stored);
      return record.ok ? read({ ...record.value, ...AT_REST }) : record;
    },
  },
  empty: () => init(freshRandom()),
  merge: merged,
  inBackup: true,
  holdsWork: ({ players }) => players.length > 0,
};
