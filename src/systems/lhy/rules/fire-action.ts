import type { Roller } from "../../../chance/rolls";
import { type Hex, hexRange, sameHex } from "../../../table/hexes";
import { forceAt } from "../../hex/rules/board";
import { terrainAt } from "./board";
import { type Game, isAssaultHex, isPrimaryImpactHex, sightIn, standingIn, swallowsIn } from "./game";
import type { Marker } from "./markers";
import { type Ammo, answersTo, type MortarType } from "./mortars";
import { type Fall, fallOf, markersIn, type Salvo } from "./placement";
import { answerTo, type Request } from "./request";
import type { View } from "./sight";
import { placedValue, type Strength, strengthIn } from "./value";

/** What an observer asks for. */
export type Call = {
  readonly observer: number;
  readonly mortar: MortarType;
  readonly ammo: Ammo;
  readonly hex: Hex;
};

/** `marker` is null for one that is lost. */
export type Landing = { readonly fall: Fall; readonly marker: Marker | null };

export type FireStep =
  | { readonly step: "cohesion"; readonly die: number; readonly cohesion: number; readonly granted: boolean }
  | (Landing & { readonly step: "landing" });

export function requestOf(game: Game, { observer: index, mortar, hex }: Call): Request {
  const observer = forceAt(game, index);
  const friends = game.forces.filter((force) => !force.lost && force.side === observer.side);
  return {
    observer,
    mortarReady: game.mortars[observer.side][mortar] === "ready",
    itsMortar: answersTo(mortar, observer.formation),
    // We take any leader of its side for its own.
    hexesFromLeader: friends
      .filter(({ kind }) => kind === "leader")
      .reduce((least, leader) => Math.min(least, hexRange(observer.hex, leader.hex)), Infinity),
    inPrimaryImpactHex: isPrimaryImpactHex(game, observer.hex),
    inAssaultHex: isAssaultHex(game, observer.hex),
    sight: sightIn(game, observer.hex, hex).view,
    ownHex: sameHex(observer.hex, hex),
    friends: friends.flatMap((force) => (force !== observer && sameHex(force.hex, hex) ? [force.kind] : [])),
  };
}

/** A guessed range can put the fire on a hex that is out of sight, which then counts as hindered. */
export const isHindered = (view: View): boolean => view !== "clear";

/** The mortar is of the observer's nation. */
export function salvoOf(game: Game, { observer, mortar, ammo }: Call, target: Hex): Salvo {
  const { nation, hex } = forceAt(game, observer);
  return { mortar, ammo, nation, target, hindered: isHindered(sightIn(game, hex, target).view) };
}

export const strengthAt = (game: Game, hex: Hex, base: number): Strength =>
  strengthIn(terrainAt(game, hex), standingIn(game, hex), base, game.missionModifier);

export function landingOf(game: Game, salvo: Salvo, index: number, roll: Roller): Landing {
  const fall = fallOf(salvo, index, swallowsIn(game), roll);
  if (fall.lost) return { fall, marker: null };
  const { hex, impact, base } = fall;
  if (salvo.ammo === "smoke") return { fall, marker: { ammo: "smoke", hex } };
  const strength = strengthAt(game, hex, base);
  return placedValue(strength) !== null
    ? { fall, marker: { ammo: "he", hex, impact, strength } }
    : { fall: { ...fall, lost: "tooLow" }, marker: null };
}

/**
 * One Mortar Fire Action, from the request to the last marker. It falls on `target`, which a guessed range may
 * make another hex than the one called for, or null for a point off the table.
 */
export function fireAction(
  game: Game,
  call: Call,
  target: Hex | null,
  roll: Roller,
  tell: (step: FireStep) => void,
): Game {
  const { side, cohesion } = forceAt(game, call.observer);
  const { refusal, die } = answerTo(requestOf(game, call), roll);
  if (die !== null) tell({ step: "cohesion", die, cohesion, granted: !refusal });
  if (refusal) return game;
  const markers = [...game.markers];
  const salvo = target && salvoOf(game, call, target);
  for (let index = 0; salvo && index < markersIn(salvo); index += 1) {
    const landing = landingOf(game, salvo, index, roll);
    tell({ step: "landing", ...landing });
    if (landing.marker) markers.push(landing.marker);
  }
  return {
    ...game,
    markers,
    mortars: { ...game.mortars, [side]: { ...game.mortars[side], [call.mortar]: "fired" } },
  };
}
