import { type ReactElement, useEffect } from "react";
import { counted } from "../../formats/words";
import { sentences } from "../../library/arms/wording";
import { step } from "./play/import-draft";
import { present } from "./play/import-panel";
import { applyImport, type ImportPlan } from "./play/import-plan";
import "./ui/armoury.css";
import "./ui/deck.css";
import "./ui/dialogs.css";
import { useFileDrop } from "../../kit/file-input";
import { Alert } from "../../kit/messages";
import { UndoButton } from "../../kit/undo-button";
import { UnitsField } from "../../kit/units-field";
import { useOwnArms } from "../../library/arms/own-arms";
import type { PageProps } from "../../platform/address";
import { BackupSection } from "./backup-section";
import { DeckSection } from "./deck-section";
import { cancelReading, openFile, openPastedRows } from "./open-file";
import { ImportDialog } from "./ui/import-dialog";
import { NoticeBar } from "./ui/notice-bar";
import { WeaponsSections } from "./weapons-sections";
import { changeAndSay, notify, UNDO, undoLatest, useWorkInHand } from "./work-in-hand";

const closePreview = (): void => useWorkInHand.setState({ preview: undefined });

const importedWording = ({ adding, replacing }: ImportPlan, leftOut: number): string =>
  sentences(
    adding.length > 0 && `Added ${counted(adding.length, "weapon")}.`,
    replacing.length > 0 && `Replaced ${counted(replacing.length, "weapon")}.`,
    leftOut > 0 && `Left out ${counted(leftOut, "row")} that needed correcting.`,
  );

function ImportPreview(): ReactElement | null {
  const preview = useWorkInHand((work) => work.preview);
  const armoury = useOwnArms((arms) => arms.armoury);
  if (!preview) return null;
  const panel = present(preview, armoury);
  return (
    <ImportDialog
      panel={panel}
      send={(action) => useWorkInHand.setState({ preview: step(preview, action) })}
      onAdd={() => {
        closePreview();
        changeAndSay(
          (before) => applyImport(before, panel.plan),
          importedWording(panel.plan, panel.counts.faulty),
        );
      }}
      onClose={closePreview}
    />
  );
}

const Undo = (): ReactElement => (
  <UndoButton undoable={UNDO.use().map(({ text }) => text)} onUndo={undoLatest} />
);

/** Apart from the page, so that a step of progress redraws nothing else. */
const Notices = (): ReactElement => (
  <NoticeBar notice={useWorkInHand((work) => work.notice)} undo={<Undo />} onDismiss={() => notify()} />
);

/** Rows that are pasted with no field to take them go straight to the preview. */
function usePastedRows(): void {
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const inField = target instanceof Element && target.matches("input[type=text], textarea");
      const rows = clipboardData?.getData("text");
      if (rows && !inField && !document.querySelector("dialog[open]")) openPastedRows(rows);
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);
}

/** On a narrow screen the deck and the backup lie below a long list of weapons. */
function jumpTo(part: string): void {
  const heading = document.getElementById(`armoury-${part}`);
  heading?.parentElement?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export default function ArmouryPage({ rest }: PageProps): ReactElement {
  const ready = useOwnArms((arms) => arms.ready);
  useEffect(() => {
    if (ready) jumpTo(rest);
  }, [ready, rest]);
  const trouble = useOwnArms((arms) => arms.trouble);
  const isUndoOffered = useWorkInHand(({ notice }) => notice?.kind === "done" && notice.isUndoable);
  useFileDrop("Drop weapons, a deck or a backup", (file) => openFile(file));
  usePastedRows();
  useEffect(() => cancelReading, []);
  return (
    <div className="page stack armoury">
      <div>
        <div className="row apart">
          <h1>Armoury</h1>
          {!isUndoOffered && <Undo />}
        </div>
        <p className="hint">
          Your own weapons and deck for the card rules, kept in this browser. Table and contests offer them at
          once. In Practice, turn them on under Settings.
        </p>
      </div>
      <div className="row even armoury-jumps">
        <button type="button" onClick={() => jumpTo("deck")}>
          To the deck
        </button>
        <button type="button" onClick={() => jumpTo("backup")}>
          To the backup
        </button>
      </div>
      <Alert>{trouble}</Alert>
      <Notices />
      <div className="armoury-columns">
        <WeaponsSections>
          <div className="armoury-side stack">
            <DeckSection />
            <BackupSection />
            <UnitsField />
          </div>
        </WeaponsSections>
      </div>
      <ImportPreview />
    </div>
  );
}
