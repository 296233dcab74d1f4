import type { Screen } from "../../../activity/screen";
import type { Corners } from "../../../table/perspective";

export type PosterRow = {
  readonly name: string;
  readonly total: number;
  readonly place: number;
  readonly mark: string;
};

/** How a phone joins: by the link, or by typing the address and then the code. */
export type Invitation = { readonly link: string; readonly address: string; readonly code: string };

/** It covers the table, in type for the back of the room. */
export type Poster =
  | { readonly kind: "leaderboard" | "podium"; readonly rows: readonly PosterRow[] }
  | (Invitation & { readonly kind: "invitation"; readonly joined: readonly string[] });

/** A screen with what only a contest shows. */
export type RoomScreen = Screen & {
  readonly poster?: Poster | undefined;
  /** The stage is drawn on this stored photograph. Each window reads the picture for itself. */
  readonly photo?: { readonly id: string; readonly corners: Corners } | undefined;
  /** When the countdown ends, in milliseconds since 1970. */
  readonly endsAt?: number | undefined;
};
