import { type ReactElement, useEffect, useMemo, useState } from "react";
import { writeCsv } from "../../formats/csv";
import { freshRandom } from "../../platform/device";
import { downloadCsv } from "../../platform/download";
import { listSavedTables } from "../../platform/table-store";
import * as contest from "../../play/contest";
import { resultRows } from "../../play/contest/standings";
import { READY_MADE } from "../../play/library/ready-made";
import { OPENING_TABLE } from "../../play/opening-table";
import type { CardTable } from "../../rules/cards/facts";
import { weaponsWith } from "../../rules/cards/weapons";
import { unitNames } from "../../table/table";
import { CaptionBand, RoomOverlay } from "../../ui/club/room-screen";
import { ContestPanelView } from "../../ui/contest/contest-panel";
import { useOwnArms } from "../armoury/own-arms";
import { OnTable } from "../shell/on-table";
import { useActivity } from "../shell/use-activity";
import { loadSavedTable } from "../table/open-table";
import { RoomButtons } from "./room-buttons";
import { useProjector } from "./use-projector";
import { useSavedContest } from "./use-saved-contest";

/** The host's saved tables, then those of ours that they have no copy of. Each has a name of its own. */
async function loadTables(): Promise<CardTable[]> {
  const listed = await listSavedTables();
  const loaded = await Promise.all((listed.ok ? listed.value : []).map(({ id }) => loadSavedTable(id)));
  const saved = loaded.flatMap((table) => (table.ok ? [table.value] : []));
  const ours = [OPENING_TABLE, ...READY_MADE].filter(
    ({ name }) => !saved.some((table) => table.name === name),
  );
  const tables = [...saved, ...ours];
  const names = unitNames(tables);
  return tables.map((table, index) => ({ ...table, name: names[index] ?? table.name }));
}

export default function ContestPage(): ReactElement | null {
  const { stage, panel, state, act } = useActivity(contest, () => contest.init(freshRandom()));
  const saving = useSavedContest(state, act);
  const own = useOwnArms((arms) => arms.weapons);
  const weapons = useMemo(() => weaponsWith(own), [own]);
  const [tables, setTables] = useState<readonly CardTable[]>([]);
  useEffect(() => {
    loadTables().then(setTables);
  }, []);
  useProjector(panel.screen);
  if (saving.step === "loading") return null;
  return (
    <>
      <OnTable title="Guessing contest" stage={stage} overlay={<RoomOverlay screen={panel.screen} />}>
        <ContestPanelView
          panel={panel}
          act={act}
          tables={tables}
          weapons={weapons}
          warning={saving.warning}
          onExport={() => downloadCsv("fall-of-shot-contest.csv", writeCsv(resultRows(state)))}
        >
          <RoomButtons />
        </ContestPanelView>
      </OnTable>
      <CaptionBand caption={panel.screen.caption} />
    </>
  );
}
