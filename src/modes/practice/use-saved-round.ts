import { useEffect, useRef, useState } from "react";
import { endRound, markMeasured, recordShot } from "../../library/record/record-store";
import type { Stored } from "../../platform/stored";
import { isSameRound, type SavedRound } from "./formats/saved-round";
import type { PracticeSettings } from "./formats/settings";
import { inThisTab, type Opened, ownArms } from "./open-round";
import type { RoundAction, RoundState } from "./play/round";
import { keptRound, keptSettings } from "./practice-store";

type Act = (action: RoundAction) => void;

/** The player's own weapons are fetched only once they are asked for. */
export function settle(act: Act, settings: Partial<PracticeSettings>): void {
  act({ type: "settle", settings });
  if (settings.ownWeapons) ownArms().then((arms) => act({ type: "settle", settings: {}, arms }));
}

/** The store runs these in the order that they are asked for, so none waits for another's answer. */
function record(before: SavedRound, saved: SavedRound, act: Act): Promise<Stored<unknown>>[] {
  const writes: Promise<Stored<unknown>>[] = [];
  const known = before.id === saved.id ? before.shots : [];
  for (const shot of saved.shots) {
    const earlier = known.find(({ number }) => number === shot.number);
    if (earlier?.guess !== shot.guess || earlier.call !== shot.call) {
      const write = recordShot(saved, shot);
      writes.push(write);
      write.then((first) => first.ok && act({ type: "recorded", round: { ...saved, shots: [first.value] } }));
    }
    if (!shot.withheld && (!earlier || earlier.withheld) && saved.step !== "ended")
      writes.push(markMeasured(saved, shot.number));
  }
  if (saved.step === "ended") writes.push(endRound(saved));
  return writes;
}

/** Stores the round and the settings as they change, and follows other tabs. Answers with any warning. */
export function useKeeping(
  { saved, settings, isReplay }: RoundState,
  act: Act,
  opened: Opened,
): string | null {
  const [trouble, setTrouble] = useState(opened.trouble);
  const written = useRef({ saved: opened.saved, settings: opened.settings });
  const { drill } = saved;

  useEffect(() => {
    if (isReplay) return;
    const writes = record(written.current.saved, saved, act);
    written.current.saved = saved;
    inThisTab.rounds[saved.drill] = saved;
    const save = keptRound(saved.drill).save(saved);
    save.then((stored) => {
      if (stored.ok && stored.value && !isSameRound(stored.value, saved))
        act({ type: "resume", saved: stored.value });
    });
    Promise.all([...writes, save]).then((answers) => {
      const message = answers.find((answer) => !answer.ok)?.message;
      // Only a shot that was stored shows that the trouble is over.
      if (message || writes.length > 0) setTrouble(message ?? null);
    });
  }, [saved, isReplay, act]);

  useEffect(() => {
    if (settings === written.current.settings) return;
    written.current.settings = settings;
    inThisTab.settings = settings;
    keptSettings.save(settings).then((stored) => stored.ok || setTrouble(stored.message));
  }, [settings]);

  useEffect(() => {
    const round = keptRound(drill);
    const stops = [
      round.onChangeElsewhere(async () => {
        const stored = await round.read();
        if (stored.ok && stored.value) act({ type: "resume", saved: stored.value });
      }),
      keptSettings.onChangeElsewhere(async () => {
        const stored = await keptSettings.read();
        if (stored.ok && stored.value) settle(act, stored.value);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [drill, act]);

  return trouble;
}
