import { type History, NO_HISTORY, redone, remembering, undone } from "../../../activity/history";
import type { Card, Damage, DamageTable, Deck, Direction } from "../../../systems/cards/rules/deck";
import { CARD_LIMITS } from "../../../systems/cards/rules/facts";
import { sameCard } from "../../../systems/cards/rules/pile";
import { INCHES, type Lengths } from "../../../table/lengths";
import { numberText, restated, typedLength, typedName, typedWhole } from "../formats/typed-values";

/** A run of equal cards, as the editor's fields hold it. */
export type CardRow = {
  /** Stays with the row while others come and go. */
  readonly id: number;
  readonly copies: string;
  readonly fall: Direction | "hit";
  readonly distance: string;
  /** With "text" no damage is computed. */
  readonly damage: Damage | "text";
  readonly text: string;
};

export type DeckDraft = {
  readonly name: string;
  readonly rows: readonly CardRow[];
  readonly damageTable: DamageTable;
  /** The unit of the rows, once the editor has shown them. */
  readonly typedIn?: Lengths;
  readonly history: History<Rows>;
  /** The field that was changed last. Typing on in it is the same step of the history. */
  readonly typingIn?: string;
};

type Rows = Pick<DeckDraft, "rows" | "typedIn">;

export type CardProblems = Readonly<Partial<Record<keyof CardRow, string>>>;

export type CheckedDraft = {
  /** Absent while anything is at fault. */
  readonly deck?: Deck;
  /** The cards of the sound rows, for the plot. */
  readonly cards: readonly Card[];
  readonly nameProblem?: string;
  readonly sizeProblem?: string;
  readonly rowProblems: readonly CardProblems[];
};

type Run = { readonly card: Card; readonly start: number; copies: number };

/** Equal cards that lie together. The deck's order is kept, so that a seed draws the same cards after an edit. */
export function runsOf(cards: readonly Card[]): Run[] {
  const runs: Run[] = [];
  for (const [start, card] of cards.entries()) {
    const last = runs.at(-1);
    if (last && sameCard(last.card, card)) last.copies += 1;
    else runs.push({ card, start, copies: 1 });
  }
  return runs;
}

export function draftOf({ name, cards, damageTable }: Deck): DeckDraft {
  const rows = runsOf(cards).map(
    ({ card, copies }, id): CardRow => ({
      id,
      copies: String(copies),
      fall: card.direction ?? "hit",
      distance: numberText(card.inches),
      damage: card.damage ?? "text",
      text: card.text ?? "",
    }),
  );
  return { name, rows, damageTable, history: NO_HISTORY };
}

export const restatedDraft = (draft: DeckDraft, lengths: Lengths): DeckDraft => ({
  ...draft,
  typedIn: lengths,
  rows: draft.rows.map((row) => ({ ...row, distance: restated(row.distance, draft.typedIn, lengths) })),
});

const rowsOf = ({ rows, typedIn }: DeckDraft): Rows => ({ rows, typedIn });

function withRows(draft: DeckDraft, rows: readonly CardRow[], typingIn?: string): DeckDraft {
  const goesOn = typingIn !== undefined && typingIn === draft.typingIn;
  return {
    ...draft,
    rows,
    typingIn,
    history: goesOn ? draft.history : remembering(draft.history, rowsOf(draft)),
  };
}

export function stepped(draft: DeckDraft, way: "undo" | "redo"): DeckDraft {
  const step = (way === "undo" ? undone : redone)(draft.history, rowsOf(draft));
  return step ? { ...draft, ...step.moment, history: step.history, typingIn: undefined } : draft;
}

/** A new row starts like the last one, since a deck is entered in runs of similar cards. */
export function withNewRow(draft: DeckDraft): DeckDraft {
  const id = Math.max(-1, ...draft.rows.map((row) => row.id)) + 1;
  const like = draft.rows.at(-1) ?? ({ fall: "hit", distance: "", damage: "solid" } as const);
  return withRows(draft, [...draft.rows, { ...like, id, copies: "1", text: "" }]);
}

export const withRowChanged = (draft: DeckDraft, id: number, change: Partial<CardRow>): DeckDraft =>
  withRows(
    draft,
    draft.rows.map((row) => (row.id === id ? { ...row, ...change } : row)),
    `${id} ${Object.keys(change)}`,
  );

export const withoutRow = (draft: DeckDraft, id: number): DeckDraft =>
  withRows(
    draft,
    draft.rows.filter((row) => row.id !== id),
  );

function checkRow(
  row: CardRow,
  lengths: Lengths,
): { readonly cards: readonly Card[]; readonly problems: CardProblems } {
  const copies = typedWhole(row.copies, 1, CARD_LIMITS.cards);
  const inches = typedLength(row.distance, CARD_LIMITS.blastInches, lengths);
  const hasText = row.text.trim() !== "";
  const problems: Partial<Record<keyof CardProblems, string>> = {};
  if (!copies.value) problems.copies = copies.problem ?? "Say how many of this card there are.";
  if (row.fall !== "hit" && !inches.value) problems.distance = inches.problem ?? "Say how far it deviates.";
  if (row.damage === "text" && !hasText) problems.text = "A card with no computed damage needs its text.";
  if (row.text.length > CARD_LIMITS.textLength)
    problems.text = `A card's text may have ${CARD_LIMITS.textLength} characters at most.`;
  if (Object.keys(problems).length > 0) return { cards: [], problems };

  const card: Card = {
    ...(row.damage !== "text" && { damage: row.damage }),
    ...(row.fall !== "hit" && { direction: row.fall, inches: inches.value ?? 0 }),
    ...(hasText && { text: row.text }),
  };
  return { cards: Array.from({ length: copies.value ?? 0 }, () => card), problems };
}

function sizeProblemOf(rows: number, cards: number): string | undefined {
  if (rows === 0) return "A deck needs at least one card.";
  return cards > CARD_LIMITS.cards
    ? `A deck may have ${CARD_LIMITS.cards} cards at most, and this has ${cards.toLocaleString("en")}.`
    : undefined;
}

export function checkDraft(draft: DeckDraft): CheckedDraft {
  const name = typedName(draft.name);
  const rows = draft.rows.map((row) => checkRow(row, draft.typedIn ?? INCHES));
  const cards = rows.flatMap((row) => row.cards);
  const sizeProblem = sizeProblemOf(rows.length, cards.length);
  const sound = !name.problem && !sizeProblem && rows.every((row) => row.cards.length > 0);
  return {
    deck: sound ? { name: name.value, cards, damageTable: draft.damageTable } : undefined,
    cards,
    nameProblem: name.problem,
    sizeProblem,
    rowProblems: rows.map((row) => row.problems),
  };
}
