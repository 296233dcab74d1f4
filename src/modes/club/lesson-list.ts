import type { ComponentType } from "react";
import type { LessonSummary } from "./ui/club-menu";

/** What each module in `lessons/` exports. */
type LessonModule = {
  readonly lesson: LessonSummary & { readonly order: number };
  readonly Player: ComponentType;
};

export const LESSONS: readonly LessonModule[] = Object.values(
  import.meta.glob<LessonModule>("./lessons/*.tsx", { eager: true }),
).sort((a, b) => a.lesson.order - b.lesson.order);
