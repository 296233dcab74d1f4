import { type ComponentType, lazy } from "react";
import type { PageProps } from "../platform/address";
import type { Lengths } from "../table/lengths";
import type { KeyHelp } from "./help-dialog";
import type { Section } from "./masthead";

export type Route = {
  /** What follows `#/`. The longest path that matches wins. */
  readonly path: string;
  readonly title: string;
  /** The masthead link that it belongs to. A page with none has no masthead. */
  readonly section?: Section;
  /** Whether it opens on the 3D table, whose code then loads alongside the page's. */
  readonly onTable?: boolean;
  readonly keys?: KeyHelp;
  readonly Page: ComponentType<PageProps>;
};

const moves =
  (what: string) =>
  ({ size, nudge }: Lengths): string =>
    `Move the ${what} by ${size(nudge)}, or by ${size(nudge / 10)} with Shift`;

export const ROUTES: readonly Route[] = [
  {
    path: "practice",
    title: "Practice",
    section: "Practice",
    onTable: true,
    keys: [
      [
        "0 to 9",
        ({ name }) =>
          `Type your guess: ${name} from the edge of the firer's base to the middle of the target`,
      ],
      ["0", "After the card: the next shot, without measuring. In “In or out?” and “Charge or hold?”: hold"],
    ],
    Page: lazy(() => import("../modes/practice/practice-page")),
  },
  {
    path: "learn",
    title: "Learn to guess",
    section: "Practice",
    keys: [["0 to 9", "Type your answer. Where there are three, Enter goes from each to the next"]],
    Page: lazy(() => import("../modes/practice/learn/course-page")),
  },
  {
    path: "progress",
    title: "Progress",
    section: "Practice",
    Page: lazy(() => import("../modes/practice/progress/progress-page")),
  },
  {
    path: "review",
    title: "Summary",
    section: "Practice",
    Page: lazy(() => import("../modes/practice/review/review-page")),
  },
  {
    path: "shot",
    title: "Review",
    section: "Practice",
    onTable: true,
    Page: lazy(() => import("../modes/practice/review/shot-page")),
  },
  {
    path: "real-table",
    title: "Real table",
    section: "Practice",
    Page: lazy(() => import("../modes/practice/progress/real-table-page")),
  },
  {
    path: "photo",
    title: "Your photograph",
    section: "Practice",
    keys: [
      ["Arrows", "Move the mark that has the focus, or by one pixel with Shift"],
      ["Delete, Backspace", "Remove the base that has the focus"],
    ],
    Page: lazy(() => import("../modes/photo/photo-page")),
  },
  {
    path: "table",
    title: "Table",
    section: "Table",
    onTable: true,
    keys: [
      ["←, →", "On the tabs: change between Fire, Edit and Preview"],
      ["Enter, Space", "On a picture in the palette: set it down on clear ground", "Edit"],
      ["Arrows", moves("selection"), "Edit"],
      ["R", "Turn it by 15°, or back with Shift", "Edit"],
      ["Ctrl+A", "Select everything", "Edit"],
      ["Ctrl+D", "Duplicate the selection", "Edit"],
      ["Delete, Backspace", "Delete it", "Edit"],
      ["Esc", "Cancel a drag, put the palette away, or select nothing", "Edit"],
      ["Ctrl+Z", "Undo", "Edit"],
      ["Ctrl+Y, Ctrl+Shift+Z", "Redo", "Edit"],
      ["Arrows", moves("template"), "Preview"],
      ["↑, ↓", "Change the row", "In a hex game’s Hex field"],
      ["Page Up, Page Down", "Change the column", "In a hex game’s Hex field"],
    ],
    Page: lazy(() => import("../modes/table/table-page")),
  },
  {
    path: "checker",
    title: "Template checker",
    section: "Table",
    Page: lazy(() => import("../modes/table/checker-page")),
  },
  {
    path: "club",
    title: "Club",
    section: "Club",
    keys: [
      ["→, ↓, Space, Page Down", "In a lesson: the next step"],
      ["←, ↑, Page Up", "In a lesson: the step before"],
      ["Home, End", "In a lesson: the first or the last step"],
    ],
    Page: lazy(() => import("../modes/club/club-page")),
  },
  {
    path: "club/contest",
    title: "Contest",
    section: "Club",
    onTable: true,
    keys: [
      ["Page Down", "Land the templates, measure, show the leaderboard, or go on"],
      ["Page Up", "After Measure: look back at the round before"],
    ],
    Page: lazy(() => import("../modes/club/contest-page")),
  },
  {
    path: "club/edit",
    title: "Lesson editor",
    section: "Club",
    onTable: true,
    Page: lazy(() => import("../modes/club/own-lessons/editor-page")),
  },
  {
    path: "club/projector",
    title: "Projector",
    onTable: true,
    Page: lazy(() => import("../modes/club/projector-page")),
  },
  {
    path: "armoury",
    title: "Armoury",
    section: "Armoury",
    Page: lazy(() => import("../modes/armoury/armoury-page")),
  },
  {
    path: "print",
    title: "Print",
    section: "Table",
    Page: lazy(() => import("../modes/armoury/print-page")),
  },
];
