type Listing = {
  readonly name: string;
  /** For the menu. A drill with none is reached only by a link. */
  readonly about?: string;
  /**
   * `rated` shots can make the typical miss, and feed the findings. A drill's shots feed nothing where one tells the
   * player about the next, where the table is known, or where there is no guess.
   */
  readonly feeds: "rated" | "findings" | "nothing";
  /** The player makes a call, not a guess. */
  readonly calls?: boolean;
  /** Its id names the same shots for everyone, whatever their settings, and only the first attempt counts. */
  readonly isShared?: boolean;
};

const LIST = {
  round: { name: "Practice round", about: "Ten shots on ten tables. Rated.", feeds: "rated" },
  daily: {
    name: "Daily",
    about: "The same ten shots for everyone today. Rated.",
    feeds: "rated",
    isShared: true,
  },
  battle: { name: "Battle", about: "Three guns a turn against an advancing enemy.", feeds: "nothing" },
  "ranging-in": { name: "Ranging in", about: "One target. Correct from the fall of shot.", feeds: "nothing" },
  "in-or-out": {
    name: "In or out?",
    about: "Fire only if the weapon will reach.",
    feeds: "nothing",
    calls: true,
  },
  charge: {
    name: "Charge or hold?",
    about: "Declare only if they get there, wheel and all.",
    feeds: "nothing",
    calls: true,
  },
  "weak-spot": { name: "Weak spot", about: "More of what the coach says you misjudge.", feeds: "findings" },
  retry: {
    name: "Retry my misses",
    about: "The like of your worst shots, on new tables.",
    feeds: "findings",
  },
  table: { name: "Practise a table", about: "Shots between the units of your own table.", feeds: "nothing" },
  challenge: { name: "Challenge", feeds: "nothing", isShared: true },
  photo: { name: "Your photograph", about: "Guess on a picture of your own table.", feeds: "nothing" },
  "real-table": { name: "Real table", about: "Guess and measure at home, and type both in.", feeds: "rated" },
} as const satisfies Record<string, Listing>;

export type Drill = keyof typeof LIST;

/** In the menu's order. Each but the last two has its rules in the file of its name, in Practice's `drills/`. */
export const DRILL_LIST: Readonly<Record<Drill, Listing>> = LIST;
