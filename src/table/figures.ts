import type { Base } from "./base";

export const BODIES = ["infantry", "soft", "armoured"] as const;
export type Body = (typeof BODIES)[number];

export type Figure = {
  readonly label: string;
  readonly base: Base;
  /** Inches from the ground to the top, the base included. */
  readonly height: number;
  readonly body: Body;
  readonly armour: number;
};

const round = (width: number): Base => ({ shape: "round", width });
const rectangle = (width: number, depth: number): Base => ({ shape: "rectangle", width, depth });
const oval = (width: number, depth: number): Base => ({ shape: "oval", width, depth });

const figure = (label: string, base: Base, height: number, body: Body = "infantry", armour = 0): Figure => ({
  label,
  base,
  height,
  body,
  armour,
});

/** The sizes and armour are ours. */
export const FIGURES = {
  rifleman: figure("Rifleman", round(25), 1.25),
  officer: figure("Officer", round(25), 1.25),
  mortar: figure("Mortar team", round(60), 1.25),
  "field-gun": figure("Field gun", oval(70, 105), 1.25, "soft"),
  truck: figure("Truck", rectangle(45, 90), 1.75, "soft"),
  tank: figure("Tank", rectangle(50, 100), 1.75, "armoured", 7),
  archer: figure("Archer", rectangle(20, 20), 1.25),
  spearman: figure("Spearman", rectangle(20, 20), 1.25),
  swordsman: figure("Swordsman", rectangle(20, 20), 1.25),
  orc: figure("Orc", rectangle(25, 25), 1.35),
  cannon: figure("Black-powder cannon", rectangle(50, 75), 1.25, "soft"),
  trebuchet: figure("Trebuchet", rectangle(60, 100), 4, "soft"),
} as const satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as readonly FigureName[];
