import type { ComponentType, ReactNode } from "react";
import type { HexOverlay } from "../activity/stage";
import type { Table, Unit } from "../table/table";

export type FireProps = {
  /** The component is mounted afresh for another table, and after an edit. */
  readonly table: Table;
  /** For a change that belongs in the saved table, such as the house rule. It does not restart the game. */
  readonly onTableChange: (table: Table) => void;
  /** Table mode's own controls, for the top and the foot of the panel. */
  readonly head: ReactNode;
  readonly foot: ReactNode;
};

export type UnitFactsProps = {
  readonly unit: Unit;
  readonly table: Table;
  readonly onChange: (unit: Unit) => void;
};

/** The default export of each module in `systems/`, which loads only when a table uses that system. */
export type HexSystem = {
  /** Renders an `OnTable`. */
  readonly Fire: ComponentType<FireProps>;
  /** The editor's form for what the system adds to a unit. */
  readonly UnitFacts: ComponentType<UnitFactsProps>;
  readonly overlay: (table: Table) => HexOverlay;
  readonly readyMade: readonly Table[];
};

const LOADERS = import.meta.glob<HexSystem>("./*/index.tsx", { import: "default" });

export const loadSystem = async (system = ""): Promise<HexSystem | null> =>
  (await LOADERS[`./${system}/index.tsx`]?.()) ?? null;
