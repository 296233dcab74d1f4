import type { Gunnery } from "../activity/gunnery";
import type { Lesson } from "../activity/lesson";
import type { Table } from "../table/table";
import type { LoadedSystem } from "./loaded-system";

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

/** Loads, on demand, the default export of the file of one name in a system's folder. */
const loaderOf =
  <T>(files: Record<string, () => Promise<T>>) =>
  async (id: string): Promise<T> => {
    const load = Object.entries(files).find(([path]) => path.split("/")[1] === id)?.[1];
    if (!load) throw new RangeError(`The rule system ${id} has no such file`);
    return load();
  };

export const loadSystem = loaderOf(import.meta.glob<LoadedSystem>("./*/system.ts", { import: "default" }));

export const loadReadyMade = loaderOf(
  import.meta.glob<readonly Table[]>("./*/ready-made.ts", { import: "default" }),
);

const LESSON_FILES = import.meta.glob<readonly Lesson[]>("./*/lessons.ts", { import: "default" });

/** In the order of the list. A system need have none. */
export const loadLessons = async (): Promise<Lesson[]> =>
  (await Promise.all(RULE_SYSTEMS.map(({ id }) => LESSON_FILES[`./${id}/lessons.ts`]?.() ?? []))).flat();

/** For a system that is played with a tape. */
export const loadGunnery = loaderOf(import.meta.glob<Gunnery>("./*/gunnery.ts", { import: "default" }));
