import type { ReactElement } from "react";
import { FileButton } from "../../kit/file-input";
import { INSTALLING_ADVICE } from "../../library/backup/last-backup";
import { safariMode } from "../../platform/lasting-storage";
import { backUp } from "./backing-up";
import { openFile } from "./open-file";

const mode = safariMode();

export const BackupSection = (): ReactElement => (
  <section className="box stack">
    <h2 id="armoury-backup" tabIndex={-1}>
      Backup
    </h2>
    <p className="hint">
      One file with your record, tables, armoury, settings and every game in progress. Restoring adds what
      this browser lacks, and removes nothing.
    </p>
    {mode && <p className="hint">{INSTALLING_ADVICE[mode]}</p>}
    <div className="row button-pairs">
      <button type="button" onClick={backUp}>
        Save backup
      </button>
      <FileButton
        label="Restore backup"
        accept=".json,application/json"
        onFile={(file) => openFile(file, "backup")}
      />
    </div>
  </section>
);
