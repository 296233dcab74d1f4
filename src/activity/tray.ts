import type { Card } from "../systems/cards/rules/deck";

export type TrayDie = {
  readonly face: number;
  readonly sides?: 6 | 10;
  readonly coloured?: boolean;
  readonly note?: string;
};

/** The cards and dice that lie over a corner of the table. */
export type TrayContents = {
  readonly faceDown?: boolean;
  readonly cards?: readonly Card[];
  readonly fallIgnored?: boolean;
  readonly dice?: readonly TrayDie[];
};
