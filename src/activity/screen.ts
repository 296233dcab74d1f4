import type { Stage } from "./stage";
import type { TrayContents } from "./tray";

export type Caption = {
  readonly heading: string;
  readonly text: string;
  /** Such as "3 / 12". */
  readonly progress: string;
  /** One short line, which leaves more room for the table. */
  readonly brief?: boolean;
  /** The answers on offer, when the step asks a question, each with what it means. */
  readonly choices?: Readonly<Record<string, string>>;
};

export type Scoreboard = {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
};

/** All that the room sees, and so all that the projector's window is ever sent. */
export type Screen = {
  readonly stage: Stage;
  readonly caption: Caption;
  readonly tray: TrayContents;
  readonly scoreboard: Scoreboard | null;
};
