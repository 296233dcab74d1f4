import { useEffect, useState } from "react";
import { useRecordTrouble } from "../../library/record/record-edits";
import { endRound, markMeasured, recordShot } from "../../library/record/record-store";
import { documentOf, useDocument } from "../../platform/document";
import { type Home, inMemory } from "../../platform/home";
import { PRACTICE_SETTINGS, ROUND_IN_PROGRESS } from "./documents";
import { agreed, isSameRound, type SavedRound } from "./formats/saved-round";
import type { PracticeSettings } from "./formats/settings";
import { type Opened, ownArms } from "./open-round";
import { init, type RoundAction, type RoundState, step } from "./play/round";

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
  Object.fromEntries(Object.entries(after).filter(([key, value]) => Reflect.get(before, key) !== value));

const hasNews = (held: Settings, change: Settings): boolean =>
  Object.keys(changedIn(held, change)).length > 0;

/** The table is laid again from the saved round, so only that and the settings are stored. */
function roundHome(opened: Opened): Home<RoundState> & { follow(): () => void } {
  const memory = inMemory(init(opened));
  const round = documentOf(ROUND_IN_PROGRESS, opened.saved.drill);
  const settings = documentOf(PRACTICE_SETTINGS);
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
    // The player's own weapons are fetched only once they are asked for.
    if (changed.ownWeapons) ownArms().then((arms) => act({ type: "settle", settings: {}, arms }));
  }

  function catchUp(): void {
    if (isSaving) return;
    const saved = round.get();
    if (saved && !isSameRound(saved, memory.get().saved)) act({ type: "resume", saved });
    if (hasNews(memory.get().settings, settings.get())) act({ type: "settle", settings: settings.get() });
  }

  function follow(): () => void {
    const stops = [round, settings].map((document) => document.subscribe(catchUp));
    save(opened.saved);
    catchUp();
    return () => {
      for (const stop of stops) stop();
    };
  }

  return { ...memory, change, follow };
}

/** A home for a round that stores each change as it is made, and follows other tabs. */
export function useSavedRound(opened: Opened): { home: Home<RoundState>; trouble: string | null } {
  const [home] = useState(() => roundHome(opened));
  useEffect(home.follow, []);
  const troubles = [
    useDocument(documentOf(ROUND_IN_PROGRESS, opened.saved.drill)).trouble,
    useDocument(documentOf(PRACTICE_SETTINGS)).trouble,
    useRecordTrouble(),
  ];
  return { home, trouble: troubles.find(Boolean) ?? null };
}
