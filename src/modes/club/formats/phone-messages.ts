// What passes between a phone, the relay and the host's page.
import type { Lengths } from "../../../table/lengths";

export const RELAY_PATHS = { host: "/relay/host", phone: "/relay/phone" } as const;

export const PHONE_LIMITS = { messageBytes: 1024, messagesASecond: 10, connections: 64 } as const;

export const ROOM_CODE_LENGTH = 5;

/** Why the relay ends a connection. The first three are RFC 6455's. */
export const CLOSE_CODES = {
  unreadable: 1007,
  flood: 1008,
  tooLarge: 1009,
  noRoom: 4404,
  slowDown: 4429,
} as const;

/** A phone's first message. The `token` is its own secret, from which the relay works out its seat. */
export type PhoneHello = { readonly type: "hello"; readonly room: string; readonly token: string };

export type PhoneRequest =
  | { readonly type: "join"; readonly name: string }
  /** `ask` names the shot, so that a late guess never answers the next one. */
  | { readonly type: "guess"; readonly ask: number; readonly inches: number };

export type PhoneStanding = { readonly place: string; readonly total: number };

/** All that a phone is ever sent of the contest. Only the measured variant has a distance. */
export type PhoneView =
  | { readonly step: "outside"; readonly problem: string | null }
  | ({ readonly name: string } & (
      | { readonly step: "waiting" | "retired" }
      | {
          readonly step: "guessing";
          readonly round: string;
          readonly ask: number;
          readonly units: Lengths["name"];
          readonly hint: string;
          readonly secondsLeft: number | null;
        }
      /** With no guess, the player sits the round out. */
      | { readonly step: "locked"; readonly round: string; readonly guess: string | null }
      | (PhoneStanding & {
          readonly step: "measured";
          readonly round: string;
          readonly distance: string;
          readonly miss: string;
          readonly score: number;
        })
      | (PhoneStanding & { readonly step: "finished" })
    ));

/** The relay says `away` while the host's page is closed or reloading. */
export type ToPhone = PhoneView | { readonly step: "away" };

/** The room's code follows from the `key`, so the relay need remember neither. */
export type FromHost =
  | { readonly type: "open"; readonly key: string }
  | { readonly type: "show"; readonly seat: string; readonly view: PhoneView };

export type ToHost =
  /** This page is now the room's host, and these phones are waiting for their views. */
  | { readonly type: "opened"; readonly room: string; readonly seats: readonly string[] }
  | { readonly type: "arrived" | "left"; readonly seat: string }
  | (PhoneRequest & { readonly seat: string });
