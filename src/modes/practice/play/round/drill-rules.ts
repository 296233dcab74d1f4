import type { Gunnery } from "../../../../activity/gunnery";
import type { ShotState } from "../../../../activity/shot/state";
import type { Stage } from "../../../../activity/stage";
import type { Chance } from "../../../../chance/random";
import type { DealOptions } from "../../../../coach/dealer/deal";
import type { RecordedShot } from "../../../../coach/record";
import type { Reading } from "../../../../formats/reading";
import type { Lengths } from "../../../../table/lengths";
import type { Table } from "../../../../table/table";
import type { SavedRound } from "../../formats/saved-round";
import type { SetUp } from "../../formats/settings";
import type { Arms, Call, RoundState, Scene } from "./state";

/** What a drill deals from. Equal ones give equal scenes. */
export type Dealing = {
  readonly saved: SavedRound;
  readonly number: number;
  readonly chance: Chance;
  readonly options: DealOptions;
  readonly arms: Arms;
};

/** For a drill in which the player says whether something will reach, and guesses nothing. */
export type Calls = {
  /** The two buttons. */
  readonly names: Readonly<Record<Call, string>>;
  /** The summary's words for each call, and its heading over the distances. */
  readonly made: Readonly<Record<Call, string>>;
  readonly heading: string;
  question(scene: Scene, lengths: Lengths): string;
  /** The shot after the call, with the reach and the distance that are recorded. */
  answer(scene: Scene, call: Call): { shot: ShotState; reach: number; distance: number };
  /** What Measure says, given both figures. */
  measured(reach: string, distance: string): { readonly distance: string; readonly miss: string };
};

/** What sets a drill apart from an ordinary round. */
export type DrillRules = {
  readonly shots: number;
  /** Every shot is on the same table, so measuring one would give the next away. */
  readonly oneTable?: boolean;
  /** The player picks each target. */
  readonly choosesTarget?: boolean;
  /** The settings that it has no use for. */
  readonly ignores?: readonly (keyof SetUp)[];
  readonly calls?: Calls;
  /** In place of "Firer". A drill that has one fires no shot, and lays out its own measuring. */
  readonly firerWord?: string;
  /** The summary's button. */
  readonly again?: string;
  /** The set-up that it plays, for the one that the player chose. */
  setUp?(chosen: SetUp): SetUp;
  deal(dealing: Dealing): Scene;
  /** Makes the same table ready for the shot after shot `number`. Without it, each shot is dealt afresh. */
  carryOn?(scene: Scene, number: number, saved: SavedRound): Scene;
  /** Whether it ends early. It is asked once a shot is over. */
  isOver?(state: RoundState): boolean;
  /** In place of "Shot 2 of 10". */
  count?(saved: SavedRound): string;
  /** One line before the shot, and one after. */
  briefing?(state: RoundState, lengths: Lengths): string | null;
  verdict?(fired: RecordedShot, state: RoundState, lengths: Lengths): string | null;
  /** In place of the rule system's account of the shot. */
  story?(state: RoundState, lengths: Lengths): string[];
  staged?(stage: Stage, state: RoundState, lengths: Lengths): Stage;
};

/** What a drill may send for before it can deal. */
export type Sources = {
  /** By its address in Table mode: `saved/<id>` or `ready/<system>/<name>`. */
  savedTable(address: string): Promise<Reading<Table>>;
  gunnery(system: string): Promise<Gunnery>;
};

/** The default export of a file in `drills/`. A refusal says why the round cannot be played. */
export type DrillFile =
  DrillRules | ((round: Pick<SavedRound, "subject">, sources: Sources) => Promise<Reading<DrillRules>>);

export const shotsIn = (rules: DrillRules, saved: SavedRound): number => saved.likes?.length ?? rules.shots;
