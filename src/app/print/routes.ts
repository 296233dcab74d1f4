import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  { path: "print", title: "Print", section: "Table", Page: lazy(() => import("./print-page")) },
];
