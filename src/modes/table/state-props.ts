import type { ReactNode } from "react";
import type { OpenTable } from "../../library/tables/table-store";
import type { LoadedSystem } from "../../systems/loaded-system";
import type { GameHome } from "./game-home";

/** What the page gives to each of Fire, Edit and Preview. */
export type StateProps = {
  readonly open: OpenTable;
  readonly system: LoadedSystem;
  readonly game: GameHome;
  readonly head: ReactNode;
  readonly foot: ReactNode;
  readonly toFire: () => void;
};
