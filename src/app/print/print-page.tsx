import { type ReactElement, useEffect, useState } from "react";
import { armsInPlay } from "../../play/library/arms";
import { OUR_DECK } from "../../rules/cards/deck";
import type { CardTable } from "../../rules/cards/facts";
import { weaponsWith } from "../../rules/cards/weapons";
import { PrintView } from "../../ui/print/print-view";
import { useOwnArms } from "../armoury/own-arms";
import { loadOpenTable } from "../table/open-table";

export default function PrintPage(): ReactElement | null {
  const own = useOwnArms((arms) => arms.weapons);
  const [table, setTable] = useState<CardTable | null>(null);
  useEffect(() => {
    loadOpenTable().then(setTable);
  }, []);
  if (!table) return null;
  const weapons = weaponsWith(armsInPlay(table, true, { weapons: own }).weapons);
  return <PrintView deck={table.deck ?? OUR_DECK} weapons={weapons} onPrint={() => window.print()} />;
}
