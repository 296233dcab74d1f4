import { type ReactElement, useEffect, useMemo, useState } from "react";
import { writeCsv } from "../../formats/csv";
import { useActivity } from "../../kit/use-activity";
import { freeName } from "../../library/arms/free-names";
import { useOwnArms } from "../../library/arms/own-arms";
import { loadSavedTable } from "../../library/tables/open-table";
import { listSavedTables } from "../../library/tables/table-store";
import { documentOf, useDocument } from "../../platform/document";
import { downloadCsv } from "../../platform/download";
import { OnTable } from "../../scene/on-table";
import { READY_MADE } from "../../systems/cards/ready-made";
import { weaponsWith } from "../../systems/cards/rules/weapons";
import { OPENING_TABLE } from "../../systems/opening-table";
import { type Table, tableName } from "../../table/table";
import { CONTEST } from "./contest-document";
import * as contest from "./play/contest";
import { resultRows } from "./play/contest/standings";
import { RoomButtons } from "./room-buttons";
import { ContestPanelView } from "./ui/contest/contest-panel";
import { CaptionBand, RoomOverlay } from "./ui/room-screen";
import { useProjector } from "./use-projector";

/** The host's saved tables, then those of ours that they have no copy of. Each has a name of its own. */
async function loadTables(): Promise<Table[]> {
  const listed = await listSavedTables();
  const loaded = await Promise.all((listed.ok ? listed.value : []).map(({ id }) => loadSavedTable(id)));
  const saved = loaded.flatMap((table) => (table.ok ? [table.value] : []));
  const ours = [OPENING_TABLE, ...READY_MADE].filter(
    ({ name }) => !saved.some((table) => table.name === name),
  );
  const tables: Table[] = [];
  for (const table of [...saved, ...ours])
    tables.push({ ...table, name: freeName(tableName(table), tables) });
  return tables;
}

export default function ContestPage(): ReactElement | null {
  const { ready, trouble } = useDocument(documentOf(CONTEST));
  const { stage, panel, state, act } = useActivity(contest, documentOf(CONTEST));
  const own = useOwnArms((arms) => arms.weapons);
  const weapons = useMemo(() => weaponsWith(own), [own]);
  const [tables, setTables] = useState<readonly Table[]>([]);
  useEffect(() => {
    loadTables().then(setTables);
  }, []);
  useProjector(panel.screen);
  if (!ready) return null;
  return (
    <>
      <OnTable title="Guessing contest" stage={stage} overlay={<RoomOverlay screen={panel.screen} />}>
        <ContestPanelView
          panel={panel}
          act={act}
          tables={tables}
          weapons={weapons}
          warning={trouble}
          onExport={() => downloadCsv("fall-of-shot-contest.csv", writeCsv(resultRows(state)))}
        >
          <RoomButtons />
        </ContestPanelView>
      </OnTable>
      <CaptionBand caption={panel.screen.caption} />
    </>
  );
}
