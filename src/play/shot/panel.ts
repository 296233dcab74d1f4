import { survivorsOf } from "../../rules/cards/battlefield";
import type { Card } from "../../rules/cards/deck";
import { type Ammunition, ammunitionOf, lineOf, type Mode, modeRefusal } from "../../rules/cards/order";
import { sameCard } from "../../rules/cards/pile";
import type { Fired } from "../../rules/cards/shot";
import { type FireType, OUR_WEAPONS, type Weapon } from "../../rules/cards/weapons";
import { describeBase } from "../../table/base";
import type { FigureName } from "../../table/figures";
import { distanceToBase, trueDistance } from "../../table/firing-line";
import { formatInches } from "../../table/length";
import { type ModelRef, miniatureAt, type Side, unitAt, unitNames } from "../../table/table";
import { cardWords, missWords, weaponFigures } from "../card-wording";
import { rememberLast } from "../remember";
import type { TrayDie } from "../tray";
import { CARD } from "./resolve";
import {
  type Declared,
  deckOf,
  fieldOf,
  type Phase,
  type Resolved,
  type ShotSettings,
  type ShotState,
  weaponOf,
} from "./state";
import {
  cardsWords,
  firedWords,
  logWords,
  type ResultLine,
  refusalWords,
  resultLines,
  ruleRefusal,
  skillWords,
  tollWords,
} from "./wording";

export type UnitChoice = { readonly unit: number; readonly name: string; readonly side: Side };

/** A declared model. It has no position, so that nothing in the panel can give the distance away. */
export type Party = UnitChoice & {
  readonly figure: FigureName;
  readonly base: string;
  /** Counted from 1, among all `models` of the unit. */
  readonly number: number;
  readonly models: number;
  readonly survivors: number;
};

export type WeaponCard = {
  readonly name: string;
  readonly fire: FireType;
  readonly figures: string;
  readonly ours: boolean;
};

type Always = {
  readonly log: readonly string[];
  readonly settings: ShotSettings;
  readonly deck: { readonly name: string; readonly left: number; readonly size: number };
};

type Shot = {
  readonly firer: Party;
  readonly target: Party;
  readonly weapon: WeaponCard;
  readonly mode: Mode;
  readonly dice: readonly TrayDie[];
  /** What has happened so far, a sentence at a time. */
  readonly story: readonly string[];
};

export type Outcome = Shot & {
  readonly cards: readonly Card[];
  readonly toll: string;
  readonly lines: readonly ResultLine[];
};

export type AimingPanel = Always & {
  readonly step: "aiming";
  readonly units: readonly UnitChoice[];
  readonly firer: Party | null;
  readonly target: Party | null;
  readonly weapons: readonly WeaponCard[];
  readonly weapon: WeaponCard | null;
  readonly mode: Mode;
  /** Why the weapon lacks a mode, if it does. */
  readonly lacks: { readonly mode: Mode; readonly reason: string } | null;
  readonly ammunition: Ammunition;
  readonly ammunitionChoices: readonly Ammunition[];
  readonly hitsOn: string;
  readonly refusal: string | null;
};

export type EnteringPanel = Always &
  Shot & {
    readonly step: "entering";
    readonly question: string;
    readonly kind: "die" | "card";
    readonly choices: readonly { readonly face: number; readonly label: string }[];
    readonly entered: readonly string[];
  };

export type ShotPanel =
  | AimingPanel
  | EnteringPanel
  | (Always & Shot & { readonly step: "placed" })
  | (Always & Outcome & { readonly step: "resolved"; readonly mayMeasure: boolean })
  | (Always & Outcome & { readonly step: "measured"; readonly distance: number; readonly verdict: string });

const namesOf = rememberLast(unitNames);

const weaponCard = (weapon: Weapon): WeaponCard => ({
  name: weapon.name,
  fire: weapon.fire,
  figures: weaponFigures(weapon),
  ours: OUR_WEAPONS.includes(weapon),
});

function partyOf(state: ShotState, ref: ModelRef): Party {
  const { side, models } = unitAt(state.table, ref.unit);
  const { figure, base } = miniatureAt(state.table, ref);
  return {
    unit: ref.unit,
    name: namesOf(state.table.units)[ref.unit] ?? "",
    side,
    figure,
    base: describeBase(base),
    number: ref.model + 1,
    models: models.length,
    survivors: survivorsOf(fieldOf(state), ref.unit).length,
  };
}

function aiming(
  state: ShotState,
  phase: Extract<Phase, { step: "aiming" }>,
): Omit<AimingPanel, keyof Always> {
  const { table, firer, target, mode, settings } = state;
  const weapon = weaponOf(state);
  const standing = new Set(fieldOf(state).models.map(({ ref }) => ref.unit));
  const otherMode = mode === "direct" ? "indirect" : "direct";
  const lack = weapon && modeRefusal(weapon, otherMode);
  return {
    step: "aiming",
    units: namesOf(table.units).flatMap((name, unit) =>
      standing.has(unit) ? [{ unit, name, side: unitAt(table, unit).side }] : [],
    ),
    firer: firer && partyOf(state, firer),
    target: target && partyOf(state, target),
    weapons: state.weapons.map(weaponCard),
    weapon: weapon ? weaponCard(weapon) : null,
    mode,
    lacks: weapon && lack ? { mode: otherMode, reason: ruleRefusal(lack, weapon) } : null,
    ammunition: state.ammunition,
    ammunitionChoices: weapon ? ammunitionOf(weapon) : [],
    hitsOn: firer ? skillWords({ skill: unitAt(table, firer.unit).skill, conventions: settings }) : "",
    refusal: phase.refusal && refusalWords(phase.refusal, weapon),
  };
}

const shotOf = (state: ShotState, { order }: Declared, fired: Fired | null): Shot => ({
  firer: partyOf(state, order.firer.ref),
  target: partyOf(state, order.target.ref),
  weapon: weaponCard(order.weapon),
  mode: order.mode,
  dice: fired?.rolls.map(({ die, hits }) => ({ face: die, note: hits ? "hit" : "miss" })) ?? [],
  story: fired ? [firedWords(order, fired)] : [],
});

function outcomeOf(state: ShotState, resolved: Resolved): Outcome {
  const shot = shotOf(state, resolved, resolved.fired);
  const { harms, bursts } = resolved.damaged;
  const pierceDice = harms.flatMap(({ cause }) =>
    cause.kind === "pierce" ? [{ face: cause.die, note: "AP" }] : [],
  );
  return {
    ...shot,
    dice: [...shot.dice, ...pierceDice],
    story: [...shot.story, cardsWords(resolved)].filter(Boolean),
    cards: bursts.map(({ card }) => card),
    toll: tollWords(resolved),
    lines: resultLines(resolved, namesOf(state.table.units)),
  };
}

function entering(
  state: ShotState,
  phase: Extract<Phase, { step: "entering" }>,
): Omit<EnteringPanel, keyof Always> {
  const { wanted, faces } = phase;
  const { cards } = deckOf(state);
  const kind = wanted.purpose === CARD ? "card" : "die";
  const label = (face: number): string => (kind === "card" ? cardWords(cards[face - 1] ?? {}) : String(face));
  const isFirstOfItsKind = (face: number): boolean =>
    kind === "die" || cards.findIndex((card) => sameCard(card, cards[face - 1] ?? {})) === face - 1;
  return {
    ...shotOf(state, phase, phase.fired),
    step: "entering",
    kind,
    question:
      kind === "card"
        ? "Which card did you draw?"
        : `What did you roll ${wanted.purpose === "to hit" ? "to hit" : "for penetration"}?`,
    choices: Array.from({ length: wanted.sides }, (_, index) => index + 1)
      .filter(isFirstOfItsKind)
      .map((face) => ({ face, label: label(face) })),
    entered: faces.map(label),
  };
}

function verdictOn({ order }: Declared, distance: number): string {
  if (order.mode === "indirect")
    return `Your guess of ${formatInches(order.guess)} was ${missWords(order.guess, distance)}.`;
  return `The target's base begins at ${formatInches(Math.max(0, distanceToBase(lineOf(order), order.target)))}.`;
}

export function panelOf(state: ShotState): ShotPanel {
  const { phase, settings } = state;
  const deck = deckOf(state);
  const always: Always = {
    log: state.log.map((entry) => logWords(entry, namesOf(state.table.units))),
    settings,
    deck: { name: deck.name, left: state.pile.length, size: deck.cards.length },
  };
  switch (phase.step) {
    case "aiming":
      return { ...always, ...aiming(state, phase) };
    case "entering":
      return { ...always, ...entering(state, phase) };
    case "placed":
      return { ...always, ...shotOf(state, phase, phase.fired), step: "placed" };
    case "resolved":
      return {
        ...always,
        ...outcomeOf(state, phase),
        step: "resolved",
        mayMeasure: settings.reveal !== "never",
      };
    case "measured": {
      const distance = trueDistance(lineOf(phase.order), phase.order.target);
      return {
        ...always,
        ...outcomeOf(state, phase),
        step: "measured",
        distance,
        verdict: verdictOn(phase, distance),
      };
    }
  }
}
