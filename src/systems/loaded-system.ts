import type { ComponentType, ReactNode } from "react";
import type { ShotState } from "../activity/shot/state";
import type { Game, System } from "../activity/system";
import type { Table, Unit } from "../table/table";

export type PanelProps<Action, Panel> = { readonly panel: Panel; readonly act: (action: Action) => void };

export type UnitFactsProps = {
  readonly unit: Unit;
  readonly table: Table;
  readonly onChange: (unit: Unit) => void;
};

/** A system with its controls: the default export of its folder's `system.ts`. */
export type LoadedSystem<State extends Game = Game, Action = unknown, Panel = unknown> = System<
  State,
  Action,
  Panel
> & {
  /** The steps of play, which are all that a lesson's Try it shows. */
  Steps(props: PanelProps<Action, Panel>): ReactNode;
  /** Below them in Table mode: the log, and settings. */
  Extras(props: PanelProps<Action, Panel>): ReactNode;
  /** A line over the table, for a player who is new to it. */
  tip?(panel: Panel): string | null;
  /** For a game with a tape, the shot whose working follows Measure. */
  shotOf?(state: State): ShotState;
  /** The editor's form for what the system adds to a unit. */
  readonly UnitFacts: ComponentType<UnitFactsProps>;
};
