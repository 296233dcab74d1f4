import type { Base } from "../../../table/base";
import type { Block } from "../play/checker/worst-case";

/** Bases are in millimetres, and the gap and the template in inches. */
export const BLOCK_LIMITS = {
  files: { least: 1, most: 40 },
  ranks: { least: 1, most: 40 },
  width: { least: 5, most: 500 },
  depth: { least: 5, most: 500 },
  gap: { least: 0, most: 48 },
  template: { least: 0.1, most: 48 },
} as const;

export const BASE_SHAPES = ["rectangle", "round", "oval"] as const;

export const baseOf = (shape: Base["shape"], width: number, depth: number): Base =>
  shape === "round" ? { shape, width } : { shape, width, depth };

export const depthOf = (base: Base): number => (base.shape === "round" ? base.width : base.depth);

/** What follows `#/checker`. */
export function writeCheckerAddress({ files, ranks, base, gap, diameter }: Block): string {
  const settings = Object.entries({ files, ranks, ...base, gap, template: diameter });
  return `?${settings.map(([key, value]) => `${key}=${value}`).join("&")}`;
}

/** A setting that is absent takes its usual value. So does one that cannot be used, which is named. */
export function readCheckerAddress(query: string): {
  readonly block: Block;
  readonly problem: string | null;
} {
  // A chat program may run the sentence's own punctuation into the link.
  const given = new URLSearchParams(query.toLowerCase().replace(/[.,;:!)\s]+$/, ""));
  const problems: string[] = [];
  const number = (key: keyof typeof BLOCK_LIMITS, usual: number): number => {
    const text = given.get(key)?.trim();
    if (!text) return usual;
    const [value, { least, most }] = [Number(text.replace(",", ".")), BLOCK_LIMITS[key]];
    const isCount = key === "files" || key === "ranks";
    if (value >= least && value <= most && (!isCount || Number.isInteger(value))) return value;
    problems.push(
      `The address's “${key}” must be a ${isCount ? "whole " : ""}number from ${least} to ${most}, so ${usual} is used.`,
    );
    return usual;
  };
  const shape = BASE_SHAPES.find((name) => name === (given.get("shape") || "rectangle"));
  if (!shape) problems.push("The address's “shape” must be rectangle, round or oval, so rectangle is used.");
  const width = number("width", 20);
  const block = {
    files: number("files", 5),
    ranks: number("ranks", 5),
    base: baseOf(shape ?? "rectangle", width, number("depth", width)),
    gap: number("gap", 0),
    diameter: number("template", 3),
  };
  return { block, problem: problems.join(" ") || null };
}
