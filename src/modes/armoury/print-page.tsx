import { type ReactElement, useEffect, useState } from "react";
import { inPlay } from "../../library/arms/arms-in-play";
import { useOwnArms } from "../../library/arms/own-arms";
import { loadOpenTable } from "../../library/tables/open-table";
import { OUR_DECK } from "../../systems/cards/rules/deck";
import { weaponsWith } from "../../systems/cards/rules/weapons";
import type { Table } from "../../table/table";
import { PrintView } from "./ui/print/print-view";

export default function PrintPage(): ReactElement | null {
  const own = useOwnArms((arms) => arms.weapons);
  const [table, setTable] = useState<Table | null>(null);
  useEffect(() => {
    loadOpenTable().then(setTable);
  }, []);
  if (!table) return null;
  const weapons = weaponsWith(inPlay(table, { weapons: own }).weapons);
  return (
    <PrintView
      deck={table.deck ?? OUR_DECK}
      weapons={weapons}
      units={table.units}
      onPrint={() => window.print()}
    />
  );
}
