import { useEffect, useState } from "react";
import { lengthsOf, UNITS, useLengths } from "../../kit/lengths";
import { useRecordTrouble } from "../../library/record/record-edits";
import { endRound, markMeasured, recordShot } from "../../library/record/record-store";
import { documentOf, useDocument } from "../../platform/document";
import { type Home, inMemory } from "../../platform/home";
import { sameData } from "../../table/changes";
import { PRACTICE_SETTINGS, ROUND_IN_PROGRESS } from "./documents";
import { agreed, isSameRound, type SavedRound } from "./formats/saved-round";
import type { PracticeSettings } from "./formats/settings";
import { inUnit } from "./formats/settings";
import type { Opened } from "./open-round";
import { init, type RoundAction, type RoundState, step } from "./play/round";
import { setUpFor } from "./play/round/dealing";
import { holdsAll, loadFor } from "./supplies";

type Act = (action: RoundAction) => void;

/** The record takes these in the order that they are asked for, so none waits for another's answer. */
function record(before: SavedRound, saved: SavedRound, act: Act): void {
  const known = before.id === saved.id ? before.shots : [];
  for (const shot of saved.shots) {
    const earlier = known.find(({ number }) => number === shot.number);
    if (earlier?.guess !== shot.guess || earlier.call !== shot.call)
      recordShot(saved, shot).then((first) => act({ type: "recorded", round: { ...saved, shots: [first] } }));
    if (!shot.withheld && (!earlier || earlier.withheld) && saved.step !== "ended")
      markMeasured(saved, shot.number);
  }
  if (saved.step === "ended") endRound(saved);
}

type Settings = Partial<PracticeSettings>;

/** Only these are stored, so that another tab's change to the rest stands. */
const changedIn = (before: Settings, after: Settings): Settings =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => !sameData(Reflect.get(before, key), value)),
  );

const hasNews = (held: Settings, change: Settings): boolean =>
  Object.keys(changedIn(held, change)).length > 0;

type RoundHome = Home<RoundState> & { follow(): () => void };

/** The table is laid again from the saved round, so only that and the settings are stored. */
function roundHome(opened: Opened, onFailure: (error: unknown) => void): RoundHome {
  const memory = inMemory(init(opened));
  const round = documentOf(ROUND_IN_PROGRESS, opened.saved.drill);
  const settings = documentOf(PRACTICE_SETTINGS);
  const units = documentOf(UNITS);
  const act: Act = (action) => change((state) => step(state, action));

  function save(before: SavedRound): void {
    const { saved, isReplay } = memory.get();
    if (isReplay) return;
    record(before, saved, act);
    round.change((held) => (held ? agreed(held, saved) : saved));
  }

  let isSaving = false;

  function change(made: (state: RoundState) => RoundState): void {
    const before = memory.get();
    memory.change(made);
    const after = memory.get();
    const changed = changedIn(before.settings, after.settings);
    // One document must not be caught up with before the other has had its part of the change.
    isSaving = true;
    if (after.saved !== before.saved) save(before.saved);
    if (hasNews(settings.get(), changed)) settings.change((held) => ({ ...held, ...changed }));
    isSaving = false;
  }

  /** The settings are stored first, and the table follows once what they call for has been loaded. */
  function catchUp(): void {
    if (isSaving) return;
    const state = memory.get();
    const saved = round.get();
    const chosen = { ...settings.get(), ...inUnit(settings.get(), lengthsOf(units.get())) };
    const setUps = [setUpFor(state.rules, state.saved, chosen), (saved ?? state.saved).setUp];
    if (!holdsAll(state, setUps)) {
      loadFor(setUps, state).then((loaded) => {
        act({ type: "supply", ...loaded });
        catchUp();
      }, onFailure);
      return;
    }
    if (saved && !isSameRound(saved, state.saved)) act({ type: "resume", saved });
    if (hasNews(memory.get().settings, chosen)) act({ type: "settle", settings: chosen });
  }

  function follow(): () => void {
    const stops = [round, settings, units].map((document) => document.subscribe(catchUp));
    save(opened.saved);
    catchUp();
    return () => {
      for (const stop of stops) stop();
    };
  }

  return { ...memory, change, follow };
}

/** Any round that is open follows. */
export function chooseSettings(change: Settings): void {
  const lengths = lengthsOf(documentOf(UNITS).get());
  documentOf(PRACTICE_SETTINGS).change((held) => ({ ...held, ...inUnit(held, lengths), ...change }));
}

/** The settings as they were last chosen, which a round takes a moment to load and follow. */
export function useChosenSettings(): PracticeSettings {
  const { value } = useDocument(documentOf(PRACTICE_SETTINGS));
  return { ...value, ...inUnit(value, useLengths()) };
}

/** A home for a round that stores each change as it is made, and follows other tabs. */
export function useSavedRound(
  opened: Opened,
  onFailure: (error: unknown) => void,
): { home: Home<RoundState>; trouble: string | null } {
  const [home] = useState(() => roundHome(opened, onFailure));
  useEffect(home.follow, []);
  const troubles = [
    useDocument(documentOf(ROUND_IN_PROGRESS, opened.saved.drill)).trouble,
    useDocument(documentOf(PRACTICE_SETTINGS)).trouble,
    useRecordTrouble(),
  ];
  return { home, trouble: troubles.find(Boolean) ?? null };
}
