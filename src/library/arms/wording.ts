import { counted, listed } from "../../formats/words";
import type { ImportPlan } from "../../modes/armoury/play/import-plan";
import type { Entry } from "../backup/backup-file";
import type { Merged } from "./changes";

/** Leaves out the things of which there are none. */
const tally = (counts: Readonly<Record<string, number>>): string[] =>
  Object.entries(counts).flatMap(([thing, count]) => (count > 0 ? [counted(count, thing)] : []));

const sentences = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join(" ");

const renamedWording = (renamed: number): string | false =>
  renamed > 0 &&
  `${renamed.toLocaleString("en")} had a name that was taken, and gained a number, such as (2).`;

export function mergedWording({ weapons, decks, renamed, refusal }: Merged): string {
  if (refusal) return refusal;
  const parts = tally({ weapon: weapons.length, deck: decks.length });
  if (parts.length === 0) return "Your armoury has all of these already.";
  return sentences(`Added ${listed(parts)} to your armoury.`, renamedWording(renamed));
}

export const importedWording = ({ adding, replacing }: ImportPlan, leftOut: number): string =>
  sentences(
    adding.length > 0 && `Added ${counted(adding.length, "weapon")}.`,
    replacing.length > 0 && `Replaced ${counted(replacing.length, "weapon")}.`,
    leftOut > 0 && `Left out ${counted(leftOut, "row")} that needed correcting.`,
  );

/** What a backup added. Its documents are the settings and a contest. */
export type Restored = {
  readonly shots: number;
  readonly tables: number;
  readonly arms: Merged;
  readonly documents: readonly Entry[];
  /** The backup's documents of which this browser has, and keeps, a different one. */
  readonly passedOver: readonly Entry[];
};

export const documentWords = (documents: readonly Entry[]): string[] => [
  ...new Set(documents.map(([key]) => (key === "contest" ? "contest" : "settings"))),
];

export function restoredWording({ shots, tables, arms, documents, passedOver }: Restored): string {
  const added = [
    ...tally({ shot: shots, table: tables, weapon: arms.weapons.length, deck: arms.decks.length }),
    ...documentWords(documents).map((words) => `your ${words}`),
  ];
  return sentences(
    added.length > 0 ? `Restored ${listed(added)}.` : "The backup has nothing to add.",
    renamedWording(arms.renamed),
    passedOver.length > 0 && `This browser keeps its own ${listed(documentWords(passedOver))}.`,
  );
}
