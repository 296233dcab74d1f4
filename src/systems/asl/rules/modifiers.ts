/** `rule` is a paragraph of the rulebook. */
export type Modifier = { readonly label: string; readonly value: number; readonly rule: string };

export const totalOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, 0);

/** Keeps the rows that apply and change something. */
export const modifiersFrom = (
  ...rows: readonly (readonly [applies: boolean, label: string, value: number, rule: string])[]
): Modifier[] =>
  rows.flatMap(([applies, label, value, rule]) => (applies && value ? [{ label, value, rule }] : []));
