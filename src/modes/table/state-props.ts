import type { ReactNode } from "react";
import type { OpenTable } from "../../library/tables/open-table";

/** What the page gives to each of Fire, Edit and Preview. */
export type StateProps = {
  readonly open: OpenTable;
  readonly head: ReactNode;
  readonly foot: ReactNode;
  readonly toFire: () => void;
};
