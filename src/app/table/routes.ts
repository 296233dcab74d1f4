import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  {
    path: "table",
    title: "Table",
    section: "Table",
    onTable: true,
    keys: [
      ["←, →", "On the tabs: change between Fire, Edit and Preview"],
      ["Arrows", "Move the selection by 1″, or by 0.1″ with Shift", "Edit"],
      ["R", "Turn it by 15°, or back with Shift", "Edit"],
      ["Ctrl+D", "Duplicate it", "Edit"],
      ["Delete, Backspace", "Delete it", "Edit"],
      ["Esc", "Cancel a drag, or select nothing", "Edit"],
      ["Ctrl+Z", "Undo", "Edit"],
      ["Ctrl+Y, Ctrl+Shift+Z", "Redo", "Edit"],
      ["Arrows", "Move the template by 1″, or by 0.1″ with Shift", "Preview"],
      ["↑, ↓", "Change the row", "In a hex game’s Hex field"],
      ["Page Up, Page Down", "Change the column", "In a hex game’s Hex field"],
    ],
    Page: lazy(() => import("./table-page")),
  },
];
