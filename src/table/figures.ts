import type { Base } from "./base";
import { DEFAULT_SCALE, type Scale } from "./scale";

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

/** At 28 mm. The sizes and armour are ours. */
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
  "siege-mortar": figure("Siege mortar", round(80), 1.25, "soft"),
  nebelwerfer: figure("Nebelwerfer", oval(70, 90), 1.25, "soft"),
  "flak-gun": figure("88 mm gun", oval(92, 120), 1.5, "soft"),
  knight: figure("Knight", rectangle(25, 50), 1.85),
  ogre: figure("Ogre", rectangle(40, 40), 2),
  bombard: figure("Black-powder mortar", rectangle(50, 75), 1.25, "soft"),
} as const satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as readonly FigureName[];

/** Rectangles in millimetres, at 15 mm and at 10 mm. They are ours, in sizes that are commonly sold. */
const STANDS: Readonly<Record<FigureName, readonly [number, number, number, number]>> = {
  rifleman: [50, 32, 40, 20],
  officer: [32, 25, 20, 20],
  mortar: [32, 32, 25, 25],
  "field-gun": [50, 65, 30, 40],
  truck: [24, 48, 16, 32],
  tank: [27, 54, 18, 36],
  archer: [40, 15, 40, 10],
  spearman: [40, 15, 40, 20],
  swordsman: [40, 15, 40, 20],
  orc: [40, 20, 40, 20],
  cannon: [40, 40, 20, 40],
  trebuchet: [40, 60, 25, 40],
  "siege-mortar": [50, 50, 30, 30],
  nebelwerfer: [50, 65, 30, 40],
  "flak-gun": [50, 65, 40, 50],
  knight: [40, 30, 40, 20],
  ogre: [40, 30, 40, 20],
  bombard: [40, 40, 20, 40],
};

/** The base that a figure comes on. Below 28 mm, infantry's is a stand, which carries several and is one model. */
export function usualBase(name: FigureName, scale: Scale = DEFAULT_SCALE): Base {
  if (scale === DEFAULT_SCALE) return FIGURES[name].base;
  const [width15, depth15, width10, depth10] = STANDS[name];
  return scale === 15 ? rectangle(width15, depth15) : rectangle(width10, depth10);
}
