/** Where a rule gets its dice. `purpose` names the roll, for a player who types in their own. */
export type Dice = { roll(sides: number, purpose?: string): number };

export type Weighted<T> = { readonly result: T; readonly chance: number };

/** A rule's result for every way that its dice can fall. The cost grows with each die, so keep the rule small. */
export function everyRoll<T>(rule: (dice: Dice) => T): Weighted<T>[] {
  const outcomes: Weighted<T>[] = [];
  const fallen: { face: number; sides: number }[] = [];
  do {
    let next = 0;
    const roll = (sides: number): number => {
      const die = fallen[next] ?? { face: 1, sides };
      fallen[next] = die;
      next += 1;
      return die.face;
    };
    const result = rule({ roll });
    outcomes.push({ result, chance: fallen.reduce((chance, die) => chance / die.sides, 1) });
    // Count on like an odometer whose last wheel is the last die rolled.
    fallen.length = fallen.findLastIndex((die) => die.face < die.sides) + 1;
    const last = fallen.at(-1);
    if (last) last.face += 1;
  } while (fallen.length > 0);
  return outcomes;
}
