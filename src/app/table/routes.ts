import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  {
    path: "table",
    title: "Table",
    section: "Table",
    onTable: true,
    Page: lazy(() => import("./table-page")),
  },
];
