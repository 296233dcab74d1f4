import { directReach, findWeapon, type Gun, modeRefusal } from "../../activity/order";
import type { Chance } from "../../chance/random";
import type { DealOptions } from "./deal";
import { BANDS, longestShot } from "./draws";
import type { Theme } from "./forces";
import { batteryOf } from "./guns";
import { type DealtShot, layOut } from "./lay-out";
import { USUAL_SETTING } from "./setting";

const DOUBT = 0.2;

const USUAL_WEAPONS: Readonly<Record<Theme, readonly string[]>> = {
  "twentieth-century": ["Pistol", "Submachine gun", "Rifle", "Machine gun", "Tank gun"],
  fantasy: ["Pistol", "Crossbow", "Longbow", "Black-powder cannon"],
};

const reachOf = (weapon: Gun): number => directReach(weapon) ?? Infinity;

/** A direct shot in the open, whose `distance` to the edge of the target's base is within a fifth of the reach. */
export function dealDoubtfulShot(chance: Chance, options: DealOptions): DealtShot {
  const setting = { ...USUAL_SETTING, ...options };
  const suits = (weapon: Gun): boolean =>
    !modeRefusal(weapon, "direct") &&
    reachOf(weapon) >= BANDS.full.low &&
    reachOf(weapon) * (1 + DOUBT) <= longestShot(setting.size);
  const ours = options.gunnery.weapons(setting.facts);
  const usual = USUAL_WEAPONS[setting.theme].flatMap((name) => findWeapon(name, ours) ?? []).filter(suits);
  const gun = batteryOf(options, options.weapons?.find(suits) ?? chance.pick(usual));
  const distance = reachOf(gun.weapon) * chance.uniform(1 - DOUBT, 1 + DOUBT);
  const angle = chance.uniform(0, 90);
  return layOut(chance, { ...setting, distance, angle, hidden: false, gun, measuredTo: "edge" });
}
