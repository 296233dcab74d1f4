import type { Subject } from "../../../../activity/stage";
import type { Point } from "../../../../table/plane";
import type { Table } from "../../../../table/table";
import { boundsOf } from "./placing";
import type { Choice, Member, Members, Selection } from "./state";

/** What a choice comes to on this table. Several things that turn out to be one are selected as that one. */
export function selected(table: Table, choice: Choice | null): Selection | null {
  if (!choice) return null;
  if (choice.kind === "several") {
    const units = choice.units.filter((index) => table.units[index]);
    const pieces = choice.pieces.filter((index) => table.terrain[index]);
    const each = eachOf({ units, pieces });
    return each.length > 1 ? { kind: "several", units, pieces } : (each[0] ?? null);
  }
  if (choice.kind === "piece") return table.terrain[choice.index] ? choice : null;
  const models = table.units[choice.index]?.models;
  if (!models) return null;
  const model = choice.model ?? -1;
  return { kind: "unit", index: choice.index, model: models.length > 1 && models[model] ? model : null };
}

export const eachOf = ({ units, pieces }: Members): Selection[] => [
  ...units.map((index): Selection => ({ kind: "unit", index, model: null })),
  ...pieces.map((index): Selection => ({ kind: "piece", index })),
];

export function membersOf(selection: Selection | null): Members {
  if (selection?.kind === "several") return selection;
  return {
    units: selection?.kind === "unit" ? [selection.index] : [],
    pieces: selection?.kind === "piece" ? [selection.index] : [],
  };
}

export function memberAt(subject: Subject): Member | null {
  if (subject.kind === "piece") return { list: "pieces", index: subject.index };
  return subject.kind === "model" ? { list: "units", index: subject.model.unit } : null;
}

export const holds = (selection: Selection | null, member: Member | null): boolean =>
  member !== null && membersOf(selection)[member.list].includes(member.index);

/** The selection with one thing more, or one fewer. */
export function toggled(selection: Selection | null, member: Member): Choice {
  const members = membersOf(selection);
  const others = members[member.list].filter((index) => index !== member.index);
  const list = holds(selection, member) ? others : [...others, member.index].sort((a, b) => a - b);
  return { ...members, kind: "several", [member.list]: list };
}

/** Every unit with a model in the box, and every piece whose middle is in it. */
export function inBox({ units, terrain }: Table, corners: readonly Point[]): Choice {
  const { left, right, near, far } = boundsOf(corners);
  const isInside = ({ x, y }: Point): boolean => x >= left && x <= right && y >= near && y <= far;
  return {
    kind: "several",
    units: units.flatMap(({ models }, index) => (models.some(isInside) ? [index] : [])),
    pieces: terrain.flatMap((piece, index) => (isInside(piece) ? [index] : [])),
  };
}
