import { useEffect, useRef, useState } from "react";
import { onChangeElsewhere, read, write } from "../../platform/database";
import { checkContest, contestDocument } from "./formats/contest-record";
import type { ContestAction, ContestState } from "./play/contest";

const KEY = "contest";

type Saving = { readonly step: "loading" | "saving" | "unsaved"; readonly warning: string | null };

/** Opens the stored contest, stores every change to it, and follows another tab that does the same. */
export function useSavedContest(state: ContestState, act: (action: ContestAction) => void): Saving {
  const [saving, setSaving] = useState<Saving>({ step: "loading", warning: null });
  // What is known to be stored, so that loading it does not write it back and wake the other tab.
  const stored = useRef<string | null>(null);

  useEffect(() => {
    const load = async (): Promise<void> => {
      const found = await read("documents", KEY);
      if (!found.ok) return setSaving({ step: "unsaved", warning: found.message });
      const record = found.value === undefined ? null : checkContest(found.value);
      if (record && !record.ok) {
        const warning = `The stored contest was not opened. ${record.problem} It is left as it is, so this one is not being saved.`;
        return setSaving({ step: "unsaved", warning });
      }
      if (record) {
        stored.current = JSON.stringify(contestDocument(record.value));
        act({ type: "load", record: record.value });
      }
      setSaving({ step: "saving", warning: null });
    };
    load();
    return onChangeElsewhere("documents", (key) => (key ?? KEY) === KEY && load());
  }, [act]);

  useEffect(() => {
    if (saving.step !== "saving" || (stored.current === null && state.players.length === 0)) return;
    const document = contestDocument(state);
    const text = JSON.stringify(document);
    if (text === stored.current) return;
    stored.current = text;
    write("documents", KEY, document).then((written) =>
      setSaving({ step: "saving", warning: written.ok ? null : written.message }),
    );
  }, [state, saving.step]);

  return saving;
}
