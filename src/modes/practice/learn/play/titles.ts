import { METHOD_NAMES } from "../../../../activity/working/method";
import type { Part } from "../formats/course";

const TITLES: Readonly<Record<Part, string>> = {
  before: "Ten shots before",
  ...METHOD_NAMES,
  after: "Ten shots after",
};

export type LessonLink = { readonly title: string; readonly address: string };

export const linkTo = (part: Part): LessonLink => ({ title: TITLES[part], address: `#/learn/${part}` });
