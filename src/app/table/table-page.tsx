import { type ReactElement, type ReactNode, useState } from "react";
import { MAX_FILE_BYTES } from "../../formats/reading";
import { readTableFile } from "../../formats/table-file";
import { freshRandom } from "../../platform/device";
import { readFile } from "../../platform/read-file";
import { OPENING_TABLE } from "../../play/opening-table";
import * as shot from "../../play/shot";
import type { CardTable } from "../../rules/cards/facts";
import { FileButton, useFileDrop } from "../../ui/kit/file-input";
import { Alert } from "../../ui/kit/messages";
import { ShotPanelView } from "../../ui/shot/shot-panel";
import { Tray } from "../../ui/shot/tray";
import { OnTable } from "../shell/on-table";
import { pointing, withViewpoint } from "../shell/shot-events";
import { useActivity } from "../shell/use-activity";

function CardFire({ table, head }: { readonly table: CardTable; readonly head: ReactNode }): ReactElement {
  const { stage, panel, act } = useActivity(shot, () => shot.init({ table, random: freshRandom() }));
  return (
    <OnTable title="Table" stage={stage} onEvent={pointing(act)} overlay={<Tray panel={panel} />}>
      {head}
      <ShotPanelView panel={panel} act={(action) => act(withViewpoint(action))} />
    </OnTable>
  );
}

export default function TablePage(): ReactElement {
  const [open, setOpen] = useState({ table: OPENING_TABLE, count: 0 });
  const [problem, setProblem] = useState<string | null>(null);
  const openFile = async (file: File): Promise<void> => {
    const reading = await readFile(file, MAX_FILE_BYTES, readTableFile);
    setProblem(reading.ok ? null : reading.problem);
    if (reading.ok) setOpen(({ count }) => ({ table: reading.value, count: count + 1 }));
  };
  useFileDrop("Drop a table file to open it", openFile);
  const head = (
    <>
      <div className="row">
        <h2 className="grow">{open.table.name}</h2>
        <FileButton label="Open table" onFile={openFile} />
      </div>
      <Alert>{problem}</Alert>
    </>
  );
  return <CardFire key={open.count} table={open.table} head={head} />;
}
