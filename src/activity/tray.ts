/** What is printed on a card. */
export type TrayCard = {
  readonly label: string;
  /** `bearing` is in degrees clockwise from long, and null for a hit. */
  readonly fall: { readonly words: string; readonly bearing: number | null } | null;
  readonly damage: { readonly name: string; readonly strength: number; readonly most: number } | null;
  readonly text: string | undefined;
};

export type TrayDie = {
  /** A number of pips, the word or figure on a special die, or an arrow in degrees clockwise from long. */
  readonly face: number | string | { readonly bearing: number };
  readonly sides?: 6 | 10;
  readonly coloured?: boolean;
  readonly note?: string;
};

/** The cards and dice that lie over a corner of the table. */
export type TrayContents = {
  readonly faceDown?: boolean;
  readonly cards?: readonly TrayCard[];
  readonly fallIgnored?: boolean;
  readonly dice?: readonly TrayDie[];
};
