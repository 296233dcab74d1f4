import { type ReactElement, useEffect, useState } from "react";
import { Alert, Status } from "../../../kit/messages";
import { documentKinds } from "../../../library/backup/document-kinds";
import { INSTALLING_ADVICE, LAST_BACKUP } from "../../../library/backup/last-backup";
import { type Outcome, saveBackup } from "../../../library/backup/save-backup";
import { documentOf, useDocument } from "../../../platform/document";
import { askForLastingStorage, isStorageLasting, safariMode } from "../../../platform/lasting-storage";

/** Says so when the browser may delete the record, and how to bring one to an app that has just been installed. */
export function StorageNotice({ hasShots }: { readonly hasShots: boolean }): ReactElement | null {
  const [isLasting, setLasting] = useState(true);
  const [outcome, setOutcome] = useState<Outcome>();
  const last = useDocument(documentOf(LAST_BACKUP)).value;
  useEffect(() => {
    if (!hasShots) return;
    // Firefox leaves its question open for as long as the player does.
    isStorageLasting().then(setLasting).then(askForLastingStorage).then(setLasting);
  }, [hasShots]);
  const mode = safariMode();
  if (!hasShots && mode === "installed")
    return (
      <section className="callout row storage-notice" aria-label="Storage">
        <p>{INSTALLING_ADVICE.installed}</p>
        <a className="button" href="#/armoury/backup">
          Restore a backup
        </a>
      </section>
    );
  if (!hasShots || isLasting) return null;
  return (
    <section className="callout row storage-notice" aria-label="Storage">
      <div>
        <p>
          This browser has not promised to keep your data
          {mode === "browser"
            ? ", and deletes it after seven days without a visit."
            : ", and may delete it to make room."}{" "}
          {last
            ? `Your last backup was on ${new Date(last.at).toLocaleDateString("en-GB", { dateStyle: "long" })}.`
            : "You have saved no backup yet."}
        </p>
        {mode === "browser" && <p className="hint">{INSTALLING_ADVICE.browser}</p>}
        {outcome?.ok && <Status>{outcome.text}</Status>}
        <Alert>{outcome?.ok === false && outcome.text}</Alert>
      </div>
      <button type="button" onClick={async () => setOutcome(await saveBackup(await documentKinds.load()))}>
        Save backup
      </button>
    </section>
  );
}
