import type { Attachment, Nation } from "./facts";

export const MORTAR_TYPES = ["under60", "section60", "section81", "platoon81"] as const;
export type MortarType = (typeof MORTAR_TYPES)[number];

export type Ammo = "he" | "smoke";
export type Impact = "primary" | "secondary";

export type Mortar = {
  readonly name: string;
  /** The base of each HE marker. With no Secondary base, a marker that scatters is lost. */
  readonly primary: number;
  readonly secondary: number | null;
  readonly markers: Readonly<Record<Ammo, number>>;
  /** The highest die on which it recovers (11.4.8). */
  readonly recoversOn: number;
};

/** 11.4.5. The light mortar's recovery is our assumption. */
export const MORTARS: Readonly<Record<MortarType, Mortar>> = {
  under60: { name: "Under 60 mm", primary: 0, secondary: null, markers: { he: 1, smoke: 1 }, recoversOn: 4 },
  section60: {
    name: "60 mm section",
    primary: 0,
    secondary: -1,
    markers: { he: 2, smoke: 3 },
    recoversOn: 4,
  },
  section81: {
    name: "80–82 mm section",
    primary: 2,
    secondary: 0,
    markers: { he: 2, smoke: 5 },
    recoversOn: 4,
  },
  platoon81: {
    name: "80–82 mm platoon",
    primary: 2,
    secondary: 0,
    markers: { he: 6, smoke: 7 },
    recoversOn: 3,
  },
};

const RUSSIAN_PLATOON_HE = 8;

export const markerCount = (mortar: MortarType, ammo: Ammo, nation: Nation): number =>
  mortar === "platoon81" && ammo === "he" && nation === "russian"
    ? RUSSIAN_PLATOON_HE
    : MORTARS[mortar].markers[ammo];

/** 11.4.4: a platoon answers to its battalion, and anything smaller to its company. */
export const answersTo = (mortar: MortarType, formation: Attachment): boolean =>
  formation === "sameCompany" || (formation === "sameBattalion" && mortar === "platoon81");
