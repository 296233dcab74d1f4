import type { TrayDie } from "../../../activity/tray";
import { trueDistance } from "../../../table/firing-line";
import { INCHES } from "../../../table/lengths";
import type { Card } from "../rules/deck";
import { lineOf, type Mode } from "../rules/order";
import { sameCard } from "../rules/pile";
import type { Fired } from "../rules/shot";
import {
  type AimingPanel,
  aimingPanel,
  namesOf,
  type Party,
  partyOf,
  type WeaponCard,
  weaponCard,
} from "./aiming-panel";
import { cardWords } from "./card-wording";
import { CARD } from "./resolve";
import { type Declared, deckOf, type Phase, type Resolved, type ShotSettings, type ShotState } from "./state";
import {
  cardsWords,
  firedWords,
  logWords,
  type ResultLine,
  resultLines,
  tollWords,
  verdictWords,
} from "./wording";

export type { Party, UnitChoice } from "./aiming-panel";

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

export type EnteringPanel = Always &
  Shot & {
    readonly step: "entering";
    readonly question: string;
    readonly kind: "die" | "card";
    readonly choices: readonly { readonly face: number; readonly label: string }[];
    readonly entered: readonly string[];
  };

export type ShotPanel =
  | (Always & AimingPanel)
  | EnteringPanel
  | (Always & Shot & { readonly step: "placed" })
  | (Always & Outcome & { readonly step: "resolved"; readonly mayMeasure: boolean })
  | (Always & Outcome & { readonly step: "measured"; readonly distance: number; readonly verdict: string });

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
  const label = (face: number): string =>
    kind === "card" ? cardWords(cards[face - 1] ?? {}, INCHES) : String(face);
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
      return { ...always, ...aimingPanel(state) };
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
        verdict: verdictWords(phase.order, distance),
      };
    }
  }
}
