import { type ReactElement, useEffect, useState } from "react";
import {
  allSaved,
  changeTable,
  complain,
  type OpenTable,
  openAsNew,
  openReadyMade,
  openSaved,
  storeChanged,
  useLibrary,
} from "../../library/tables/open-table";
import { deleteSavedTable, type Listed, listSavedTables } from "../../library/tables/table-store";
import { loadReadyMade, RULE_SYSTEMS } from "../../systems/list";
import { OPENING_TABLE } from "../../systems/opening-table";
import { STANDARD_SIZE, TABLE_LIMITS } from "../../table/table";
import { fetching } from "./table-files";
import { type Shelf, TablesDialog } from "./ui/tables-dialog";

type Props = { readonly open: OpenTable; readonly onClose: () => void; readonly toEdit: () => void };

async function loadShelves(): Promise<Shelf[]> {
  const shelves = RULE_SYSTEMS.map(async (system) => ({
    system,
    tables: await loadReadyMade(system.id),
  }));
  return (await Promise.all(shelves)).filter(({ tables }) => tables.length > 0);
}

export default function LibraryDialog({ open: { table, slot }, onClose, toEdit }: Props): ReactElement {
  const saves = useLibrary((library) => library.saves);
  const [saved, setSaved] = useState<readonly Listed[] | string>([]);
  const [shelves, setShelves] = useState<readonly Shelf[]>([]);
  const [deleted, setDeleted] = useState<{ readonly name: string; readonly undo: () => void } | null>(null);
  useEffect(() => fetching(loadShelves().then(setShelves)), []);
  useEffect(() => {
    listSavedTables().then((list) => setSaved(list.ok ? list.value : list.message));
  }, [saves]);

  const leaving = (work: Promise<unknown>): void => fetching(work.finally(onClose));
  const remove = async ({ id, name }: Listed): Promise<void> => {
    await allSaved();
    const result = await deleteSavedTable(id);
    if (!result.ok) return setSaved(result.message);
    if (id === slot.id) await openReadyMade(OPENING_TABLE);
    const undo = async (): Promise<void> => {
      const back = await result.value();
      if (!back.ok) return complain(back.message);
      setDeleted(null);
      storeChanged();
    };
    setDeleted({ name, undo });
    storeChanged();
  };
  const copyName = `${table.name.slice(0, TABLE_LIMITS.nameLength - 5)} copy`;
  return (
    <TablesDialog
      name={table.name}
      openId={slot.id}
      saved={saved}
      shelves={shelves}
      deleted={deleted}
      onClose={onClose}
      onRename={(name) => changeTable({ ...table, name })}
      onNew={() =>
        leaving(openAsNew({ name: "New table", size: STANDARD_SIZE, terrain: [], units: [] }).then(toEdit))
      }
      onDuplicate={() => fetching(openAsNew({ ...table, name: copyName }, slot.broughtArms))}
      onOpenSaved={(id) => (id === slot.id ? onClose() : leaving(openSaved(id)))}
      onOpenReadyMade={(ready) => leaving(openReadyMade(ready))}
      onDelete={remove}
    />
  );
}
