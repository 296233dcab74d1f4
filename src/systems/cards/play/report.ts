import type { ResultLine, ShotReport } from "../../../activity/gunnery";
import type { Order } from "../../../activity/order";
import { counted } from "../../../formats/words";
import type { Lengths } from "../../../table/lengths";
import { modelKey } from "../../../table/table";
import { type Cause, effectsOf, type Harm, removes, type SeverityStep } from "../rules/damage";
import type { Refusal } from "../rules/order";
import type { Damaged, Volley } from "../rules/shot";
import type { Weapon } from "../rules/weapons";
import { cardFace, cardWords, EFFECT_WORDS, fallWords } from "./card-wording";

export function refusalWords(code: Refusal, { name, minRange, maxRange }: Weapon, lengths: Lengths): string {
  switch (code) {
    case "no-target":
      return "Declare a target outside the firer's own unit and off its base.";
    case "direct-only":
      return `${name} is a D weapon: it fires only directly, at a target that it can see.`;
    case "indirect-only":
      return `${name} is an I weapon: it fires only indirectly, at a guessed range.`;
    case "ap-indirect":
      return "Armour-piercing shot is always fired directly. Choose Direct, or load Blast.";
    case "too-short":
      return `That guess is under the minimum range of ${lengths.exact(minRange)} for ${name}.`;
    case "too-long":
      return `That guess is over the maximum range of ${lengths.exact(maxRange ?? 0)} for ${name}.`;
    case "unseen":
      return "The firer must see at least half of the target to fire directly.";
  }
}

export const skillWords = ({ firer, conventions }: Pick<Order, "firer" | "conventions">): string =>
  `${firer.skill} or ${conventions.hitsOn === "skillOrLess" ? "less" : "more"}`;

function firedWords(
  order: Order,
  { outcome, tapeInches, rolls, struck, templates }: Volley,
  lengths: Lengths,
): string {
  if (order.mode === "indirect") {
    const salvo = templates.length > 1 ? ` Each of the ${templates.length} shots draws its own card.` : "";
    return `The template is set down at your guess of ${lengths.distance(order.guess)}.${salvo}`;
  }
  if (outcome === "out-of-reach")
    return `Out of reach: the tape ran out at ${lengths.exact(tapeInches)}, and the shot is spent.`;
  const hits = rolls.filter((roll) => roll.hits).length;
  const rolled = `Rolled ${rolls.map(({ die }) => die).join(", ")}, needing ${skillWords(order)}`;
  const lost =
    hits > struck.length
      ? ` ${counted(hits - struck.length, "hit")} found no other model in sight and reach.`
      : "";
  return `${rolled}: ${hits === 0 ? "a miss" : hits === 1 ? "a hit" : `${hits} hits`}.${lost}`;
}

function cardsWords(order: Order, damaged: Damaged, lengths: Lengths): string {
  const cards = damaged.bursts.map(({ card }) => cardWords(card, lengths));
  if (cards.length === 0) return "";
  const ignored = order.mode === "direct" ? " Direct fire takes only the damage." : "";
  const caught = damaged.harms.map(({ model }) => modelKey(model.ref));
  const twice =
    new Set(caught).size < caught.length ? " A model caught again suffers only its worst result." : "";
  const listed = cards.join("; ");
  // A player's own card may end its sentence itself.
  const stop = /[.!?…]$/.test(listed) ? "" : ".";
  return `${cards.length === 1 ? "Card" : "Cards"}: ${listed}${stop}${ignored}${twice}`;
}

function tollWords(order: Order, fired: Volley, { harms }: Damaged): string {
  if (harms.length === 0) return fired.templates.length > 0 ? "No model is under the template." : "";
  const fates = effectsOf(harms);
  const effects = Object.values(fates);
  const tally = (effect: string): number => effects.filter((found) => found === effect).length;
  const parts = [
    tally("casualty") > 0 && counted(tally("casualty"), "casualty", "casualties"),
    ...(["destroyed", "immobilised", "pinned"] as const).map(
      (effect) => tally(effect) > 0 && `${tally(effect)} ${effect}`,
    ),
  ].filter(Boolean);
  if (parts.length > 0) {
    const ownLoss = harms.some(
      ({ model }) => model.side === order.firer.side && removes(fates[modelKey(model.ref)]),
    );
    return `${parts.join(", ")}${ownLoss ? ", with losses to your own side" : ""}.`;
  }
  return harms.some(({ cause }) => cause.kind === "cardText") ? "Apply the card's text." : "No harm done.";
}

function stepWords({ source, value }: SeverityStep, index: number): string {
  if (index === 0) return `${source} ${value}`;
  return `${value < 0 ? "−" : "+"} ${source} ${Math.abs(value)}`;
}

function causeWords(cause: Cause): string {
  switch (cause.kind) {
    case "severity":
      return `severity ${cause.severity}: ${cause.steps.map(stepWords).join(" ")}`;
    case "pierce":
      return `die ${cause.die} + penetration ${cause.penetration} against armour ${cause.armour}`;
    case "apOnInfantry":
      return "armour-piercing shot takes one man";
    case "proof":
      return "this weapon cannot harm armour";
    case "dud":
      return "the shell is a dud";
    case "cardText":
      return "the card computes no damage";
  }
}

const MOST_NUMBERED = 6;

/** A line for each result, with the models of a unit that fared alike taken together. */
function resultLines(damaged: Damaged, names: readonly string[]): ResultLine[] {
  const salvo = damaged.bursts.length > 1;
  const volleys = salvo ? damaged.bursts.map(({ harms }) => harms) : [damaged.harms];
  return volleys.flatMap((harms, volley) => {
    const groups = new Map<string, [Harm, ...Harm[]]>();
    for (const harm of harms) {
      const key = [harm.model.ref.unit, harm.under, harm.effect, causeWords(harm.cause)].join("|");
      const group = groups.get(key);
      if (group) group.push(harm);
      else groups.set(key, [harm]);
    }
    return [...groups.values()].map((group): ResultLine => {
      const [{ model, under, effect, cause }] = group;
      const numbers = group.map((harm) => harm.model.ref.model + 1).join(", ");
      const who =
        group.length > MOST_NUMBERED
          ? `${group.length} models`
          : `model${group.length > 1 ? "s" : ""} ${numbers}`;
      const fate =
        cause.kind === "cardText"
          ? "see the card"
          : group.length > 1 && effect === "casualty"
            ? "casualties"
            : EFFECT_WORDS[effect];
      const place = under && (under === "whole" ? "Wholly under" : "Partly under");
      return {
        under,
        what: `${names[model.ref.unit]}, ${who}: ${fate}`,
        why: `${salvo ? `Card ${volley + 1}. ` : ""}${place ?? "Hit"}; ${causeWords(cause)}.`,
      };
    });
  });
}

export function report(
  order: Order,
  fired: Volley,
  damaged: Damaged | null,
  names: readonly string[],
  lengths: Lengths,
): ShotReport {
  const story = [firedWords(order, fired, lengths)];
  const dice = fired.rolls.map(({ die, hits }) => ({ face: die, note: hits ? "hit" : "miss" }));
  if (!damaged) return { story, toll: "", lines: [], tray: { faceDown: fired.templates.length > 0, dice } };
  const cards = damaged.bursts.map(({ card }) => card);
  const pierced = damaged.harms.flatMap(({ cause }) =>
    cause.kind === "pierce" ? [{ face: cause.die, note: "AP" }] : [],
  );
  return {
    story: [...story, cardsWords(order, damaged, lengths)].filter(Boolean),
    toll: tollWords(order, fired, damaged),
    lines: resultLines(damaged, names),
    tray: {
      cards: cards.map((card) => cardFace(card, lengths)),
      fallIgnored: order.mode === "direct",
      dice: [...dice, ...pierced],
    },
    drift: cards[0]?.direction && `the card moved the shell ${fallWords(cards[0], lengths)}`,
  };
}
