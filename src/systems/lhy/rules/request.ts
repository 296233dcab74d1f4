import type { Roller } from "../../../chance/rolls";
import { type FullFacts, isCombatUnit, isVehicle } from "./counters";
import { rollD10 } from "./d10";
import type { Kind } from "./facts";
import type { View } from "./sight";

export type Request = {
  readonly observer: FullFacts;
  readonly mortarReady: boolean;
  readonly itsMortar: boolean;
  readonly hexesFromLeader: number;
  readonly inPrimaryImpactHex: boolean;
  readonly inAssaultHex: boolean;
  readonly sight: View;
  /** The target is the observer's own hex. */
  readonly ownHex: boolean;
  /** In the target hex, besides the observer. */
  readonly friends: readonly Kind[];
};

/** How far a Russian leader's influence runs, in hexes. */
export const RUSSIAN_COMMAND_HEXES = 2;

export const isFireOnMyPosition = ({ observer, ownHex }: Request): boolean =>
  ownHex && observer.kind === "leader";

/** 11.4.4, in the order in which they are tested. */
const BARS = {
  mortarNotReady: ({ mortarReady }) => !mortarReady,
  notItsMortar: ({ itsMortar }) => !itsMortar,
  unitKind: ({ observer }) => observer.kind !== "leader" && !isCombatUnit(observer),
  alreadyActed: ({ observer }) => observer.hasActed,
  farFromLeader: ({ observer, hexesFromLeader }) =>
    observer.nation === "russian" && observer.kind !== "leader" && hexesFromLeader > RUSSIAN_COMMAND_HEXES,
  disrupted: ({ observer }) => observer.disrupted,
  regrouping: ({ observer }) => observer.regrouping,
  heroic: ({ observer }) => observer.heroic,
  outOfCommand: ({ observer }) => observer.outOfCommand,
  // 11.4.4.2 makes no exception here for Fire on My Position.
  inPrimaryImpactHex: ({ inPrimaryImpactHex }) => inPrimaryImpactHex,
  inAssaultHex: (request) => request.inAssaultHex && !isFireOnMyPosition(request),
  movingVehicle: ({ observer }) => observer.loaded === "moving",
  noLineOfSight: ({ sight }) => sight === "blocked",
  friendlyUnits: (request) =>
    !isFireOnMyPosition(request) && (request.ownHex || request.friends.some((kind) => !isVehicle({ kind }))),
} satisfies Record<string, (request: Request) => boolean>;

export type Bar = keyof typeof BARS;

/** What refuses a request before any die is rolled. */
export const barTo = (request: Request): Bar | null =>
  (Object.keys(BARS) as Bar[]).find((bar) => BARS[bar](request)) ?? null;

/** `die`: the leader's roll for Fire on My Position. */
export type Answer = { readonly refusal: Bar | "cohesionRoll" | null; readonly die: number | null };

export function answerTo(request: Request, roll: Roller): Answer {
  const refusal = barTo(request);
  if (refusal || !isFireOnMyPosition(request)) return { refusal, die: null };
  const die = rollD10(roll, "Fire on My Position");
  return { refusal: die > request.observer.cohesion ? "cohesionRoll" : null, die };
}
