import { lazy } from "react";
import type { Route } from "../shell/route";

export const ROUTES: readonly Route[] = [
  {
    path: "practice",
    title: "Practice",
    section: "Practice",
    onTable: true,
    keys: [
      ["0 to 9", "Type your guess: inches from the edge of the firer's base to the middle of the target"],
      ["0", "After the card: the next shot, without measuring. In “In or out?”: hold fire"],
    ],
    Page: lazy(() => import("./practice-page")),
  },
];
