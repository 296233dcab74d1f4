import { type ReactElement, type ReactNode, useState } from "react";
import { MAX_FILE_BYTES } from "../../formats/reading";
import { loadOpenTable, NOT_FETCHED, openAsNew, showProblem } from "../../library/tables/open-table";
import { writeTableFile } from "../../library/tables/table-file";
import type { OpenTable } from "../../library/tables/table-store";
import { download, downloadJson } from "../../platform/download";
import { readFile } from "../../platform/read-file";
import { liveScene } from "../../scene/on-table";
import type { Table } from "../../table/table";
import { linkTo } from "./addresses";
import { LinkField, type Shared } from "./ui/link-field";

/** Runs work that loads part of the app, and says so if that fails. */
export const fetching = (work: Promise<unknown>): void => void work.catch(() => showProblem(NOT_FETCHED));

export async function openFile(file: File): Promise<void> {
  const reader = await import("../../library/tables/read-table-file").catch(() => showProblem(NOT_FETCHED));
  if (!reader) return;
  const reading = await readFile(file, MAX_FILE_BYTES, reader.readTableFile);
  if (reading.ok) fetching(openAsNew(reading.value));
  else showProblem(reading.problem);
}

const fileStem = ({ name }: Table): string => name.trim().slice(0, 80) || "Table";

export async function saveFile(): Promise<void> {
  const table = await loadOpenTable();
  downloadJson(`${fileStem(table)}.json`, writeTableFile(table));
}

export async function savePicture(table: Table): Promise<void> {
  const picture = await liveScene.current?.snapshot().catch(() => undefined);
  if (picture) download(`${fileStem(table)}.png`, picture, "image/png");
  else showProblem("There is no picture to save until the 3D table is drawn.");
}

type Props = { readonly open: OpenTable; readonly children: ReactNode };

/** The children are the buttons that stand beside Share. */
export function ShareRow({ open, children }: Props): ReactElement {
  const { table } = open.get();
  // It is about one table, and goes when that changes.
  const [shared, setShared] = useState<(Shared & { readonly of: Table }) | null>(null);
  const share = async (): Promise<void> => {
    const payload = (await import("../../library/tables/table-link")).writeTableLink(await loadOpenTable());
    const link = payload && linkTo(payload);
    setShared({ of: table, link, copied: false });
    // A browser may withhold the clipboard. The field is selected, ready to copy.
    if (link)
      navigator.clipboard?.writeText(link).then(
        () => setShared({ of: table, link, copied: true }),
        () => {},
      );
  };
  return (
    <>
      <div className="row table-buttons">
        {children}
        <button type="button" onClick={() => fetching(share())}>
          Share
        </button>
      </div>
      {shared?.of === table && <LinkField {...shared} onSaveFile={saveFile} />}
    </>
  );
}
