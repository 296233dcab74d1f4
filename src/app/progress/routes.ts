import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  { path: "progress", title: "Progress", section: "Practice", Page: lazy(() => import("./progress-page")) },
  {
    path: "real-table",
    title: "Real table",
    section: "Practice",
    Page: lazy(() => import("./real-table-page")),
  },
];
