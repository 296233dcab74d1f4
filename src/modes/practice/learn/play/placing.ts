import type { Chance } from "../../../../chance/random";
import { baseFootprint } from "../../../../table/base";
import { FIGURES } from "../../../../table/figures";
import type { Lengths } from "../../../../table/lengths";
import type { Point } from "../../../../table/plane";
import type { TableSize } from "../../../../table/table";
import type { Layout } from "./lesson";

/** Every lesson's gun stands on the mortar's round base, so the tape leaves out as much of it in any direction. */
export const GUN_BASE = FIGURES.mortar.base;
export const OWN_BASE_INCHES = baseFootprint({ x: 0, y: 0, rotation: 0, base: GUN_BASE }).width / 2;

/** 3″, or 7.5 cm. */
export const templateIn = ({ square }: Lengths): number => square / 4;

const MARGIN_INCHES = 3;

/** As likely to be doubled as halved. */
export const logUniform = (chance: Chance, low: number, high: number): number =>
  low * (high / low) ** chance.uniform();

/** The firer anywhere that leaves room for a target `across` to either side of it, and `deep` beyond it. */
export function placed(
  chance: Chance,
  size: TableSize,
  across: number,
  deep: number,
): Pick<Layout, "firer" | "target"> {
  const start = (side: number, step: number): number =>
    chance.uniform(MARGIN_INCHES + Math.max(0, -step), side - MARGIN_INCHES - Math.max(0, step));
  const step: Point = { x: across * chance.pick([-1, 1]), y: deep };
  const firer = { x: start(size.width, step.x), y: start(size.depth, step.y) };
  return { firer, target: { x: firer.x + step.x, y: firer.y + step.y } };
}
