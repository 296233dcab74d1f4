import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  {
    path: "table",
    title: "Table",
    section: "Table",
    onTable: true,
    keys: [
      ["Arrows", "Edit and Preview: move the selection or the template by 1″, or by 0.1″ with Shift"],
      ["R", "Edit: turn the selection by 15°, and back with Shift"],
      ["Ctrl+D", "Edit: duplicate the selection"],
      ["Delete", "Edit: delete the selection"],
      ["Ctrl+Z", "Edit: undo, and redo with Shift"],
      ["Esc", "Edit: select nothing"],
    ],
    Page: lazy(() => import("./table-page")),
  },
];
