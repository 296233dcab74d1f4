import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  { path: "armoury", title: "Armoury", section: "Armoury", Page: lazy(() => import("./armoury-page")) },
];
