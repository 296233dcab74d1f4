import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  {
    path: "club",
    title: "Club",
    section: "Club",
    keys: [
      ["→, ↓, Space, Page Down", "In a lesson: the next step"],
      ["←, ↑, Page Up", "In a lesson: the step before"],
      ["Home, End", "In a lesson: the first or the last step"],
    ],
    Page: lazy(() => import("./club-page")),
  },
  {
    path: "club/contest",
    title: "Contest",
    section: "Club",
    onTable: true,
    Page: lazy(() => import("./contest-page")),
  },
  { path: "club/projector", title: "Projector", onTable: true, Page: lazy(() => import("./projector-page")) },
];
