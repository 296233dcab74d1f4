import type { Lesson } from "../activity/lesson";
import type { Table } from "../table/table";
import type { LoadedSystem } from "./loaded-system";
import { loaderOf } from "./loader";

export type RuleSystem = {
  /** The name of its folder, and what a table file calls it. */
  readonly id: string;
  readonly name: string;
  readonly publisher: string;
  readonly playedWith: "tape" | "hexes";
};

/** The first is what a table plays by if it names none. */
export const RULE_SYSTEMS = [
  { id: "cards", name: "Card rules", publisher: "£1 Rules", playedWith: "tape" },
  { id: "fantasy", name: "Warhammer Fantasy", publisher: "Games Workshop", playedWith: "tape" },
  { id: "asl", name: "Advanced Squad Leader", publisher: "Multi-Man Publishing", playedWith: "hexes" },
  { id: "lhy", name: "The Last Hundred Yards", publisher: "GMT Games", playedWith: "hexes" },
] as const satisfies readonly RuleSystem[];

export const systemOf = ({ system }: Pick<Table, "system">): RuleSystem =>
  RULE_SYSTEMS.find(({ id }) => id === system) ?? RULE_SYSTEMS[0];

export const loadSystem = loaderOf(import.meta.glob<LoadedSystem>("./*/system.ts", { import: "default" }));

export const loadReadyMade = loaderOf(
  import.meta.glob<readonly Table[]>("./*/ready-made.ts", { import: "default" }),
);

const LESSON_FILES = import.meta.glob<readonly Lesson[]>("./*/lessons.ts", { import: "default" });

/** In the order of the list. A system need have none. */
export const loadLessons = async (): Promise<Lesson[]> =>
  (await Promise.all(RULE_SYSTEMS.map(({ id }) => LESSON_FILES[`./${id}/lessons.ts`]?.() ?? []))).flat();
