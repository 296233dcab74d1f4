import { sentences } from "../../../formats/words";
import type { Lengths } from "../../../table/lengths";
import type { Refusal } from "../rules/shot";
import type { Blow, Weapon } from "../rules/weapons";

const woundWords = ({ wounds }: Blow): string => (wounds === "1" ? "1 wound" : `${wounds} wounds`);

const saveWords = ({ saveWorseBy }: Blow): string =>
  saveWorseBy === null ? "no armour save" : `armour saves ${saveWorseBy} worse`;

/** What none of our sources showed. */
function doubtWords({ missile, edition }: Weapon): string | false {
  if (missile === "ball" && edition === 7) return "Unconfirmed for 7th: range, one a rank, misfire chart.";
  if (missile === "stone" && edition === 7) return "Unconfirmed for 7th: misfire chart.";
  return missile === "shell" && edition === 6 && "Unconfirmed for 6th: damage, partials, misfire chart.";
}

export function weaponFigures(weapon: Weapon, lengths: Lengths): string {
  const { minRange, maxRange, blast, blow, centreBlow } = weapon;
  const range = `${minRange > 0 ? `${lengths.figure(minRange)}–` : "up to "}${lengths.exact(maxRange)}`;
  const centre = [
    `Strength ${centreBlow.strength}`,
    centreBlow.wounds !== blow.wounds && woundWords(centreBlow),
    centreBlow.saveWorseBy !== blow.saveWorseBy && saveWords(centreBlow),
  ].filter(Boolean);
  return sentences(
    blast === null ? `Guess ${range}.` : `Guess ${range}, ${lengths.size(blast)} template.`,
    `Strength ${blow.strength}, ${woundWords(blow)}, ${saveWords(blow)}.`,
    blast === null ? "The ball strikes beyond the guess, and bounces on." : `Centre: ${centre.join(", ")}.`,
    doubtWords(weapon),
  );
}

export function refusalWords(code: Refusal, { name, minRange, maxRange }: Weapon, lengths: Lengths): string {
  switch (code) {
    case "no-target":
      return "Declare an enemy model that is off the firer's own base.";
    case "too-short":
      return `That guess is under the minimum range of ${lengths.exact(minRange)} for ${name}.`;
    case "too-long":
      return `That guess is over the maximum range of ${lengths.exact(maxRange)} for ${name}.`;
    case "unseen":
      return "The crew must see some part of the target.";
  }
}

/** With a perfect estimate, this hits a lone man most often. */
const CANNON_SHORT_INCHES = 10;

export const calledShort = ({ blast }: Weapon, lengths: Lengths): { inches: number; why: string } | null =>
  blast === null
    ? {
        inches: CANNON_SHORT_INCHES,
        why: `The ball strikes ${lengths.size(2)} to ${lengths.size(10)} beyond the call and bounces on, so a cannon is called about ${lengths.size(CANNON_SHORT_INCHES)} short.`,
      }
    : null;
