import { type ReactElement, use, useEffect, useMemo, useState } from "react";
import { findWeapon } from "../../activity/order";
import { writeCsv } from "../../formats/csv";
import { useActivity } from "../../kit/use-activity";
import { ownWeaponNamed } from "../../library/arms/armoury-document";
import { freeName } from "../../library/arms/free-names";
import { useOwnArms } from "../../library/arms/own-arms";
import { listSavedTables, loadSavedTable } from "../../library/tables/table-store";
import { documentOf, useDocument } from "../../platform/document";
import { downloadCsv } from "../../platform/download";
import { OnTable } from "../../scene/on-table";
import { loadGunnery, loadReadyMade } from "../../systems/list";
import { sameData } from "../../table/changes";
import { type Table, tableName } from "../../table/table";
import { CONTEST } from "./contest-document";
import { contestBy } from "./play/contest";
import { resultRows } from "./play/contest/standings";
import { RoomButtons } from "./room-buttons";
import { ContestPanelView } from "./ui/contest/contest-panel";
import { CaptionBand, RoomOverlay } from "./ui/room-screen";
import { useProjector } from "./use-projector";

/** The host's saved tables, then those of ours that they have no copy of. Each has a name of its own. */
async function loadTables(): Promise<Table[]> {
  const listed = await listSavedTables();
  const loaded = await Promise.all(listed.tables.map(({ id }) => loadSavedTable(id)));
  const saved = loaded.flatMap((table) => (table.ok ? [table.value] : []));
  const ours = (await loadReadyMade("cards")).filter(
    ({ name }) => !saved.some((table) => table.name === name),
  );
  const tables: Table[] = [];
  for (const table of [...saved, ...ours])
    tables.push({ ...table, name: freeName(tableName(table), tables) });
  return tables;
}

const loading = loadGunnery("cards");

export default function ContestPage(): ReactElement | null {
  const gunnery = use(loading);
  const contest = useMemo(() => contestBy(gunnery), [gunnery]);
  const { ready, trouble } = useDocument(documentOf(CONTEST));
  const { stage, panel, state, act } = useActivity(contest, documentOf(CONTEST));
  const own = useOwnArms();
  const weapons = useMemo(() => gunnery.weapons(own), [gunnery, own]);
  const [tables, setTables] = useState<readonly Table[]>([]);
  useEffect(() => {
    if (own.ready) loadTables().then(setTables);
  }, [own]);
  const { weapon, source, shot, rounds } = state;
  useEffect(() => {
    if (!own.ready) return;
    const now = {
      weapon:
        weapon && (ownWeaponNamed(own.armoury, weapon.name) ?? findWeapon(weapon.name, weapons) ?? weapon),
      carried: (
        tables.find((table) => table.name === source?.name && sameData(table.units, source.units)) ?? source
      )?.weapons,
    };
    if (!sameData(now, { weapon, carried: source?.weapons })) act({ type: "rearm", ...now });
  }, [weapon, source, tables, own, weapons, act]);
  useEffect(() => {
    // A version 1 backup left an unmeasured shot behind.
    if (!shot && rounds.length > 0) act({ type: "nextRound" });
  }, [shot, rounds, act]);
  useProjector(panel.screen);
  if (!ready) return null;
  return (
    <OnTable
      title="Guessing contest"
      stage={stage}
      overlay={<RoomOverlay screen={panel.screen} />}
      beside={<CaptionBand caption={panel.screen.caption} />}
    >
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
  );
}
