import { type ReactElement, useEffect, useState } from "react";
import { Alert } from "../../kit/messages";
import { readyMadeAddress } from "../../library/tables/open-table";
import { type Listed, listSavedTables } from "../../library/tables/table-store";
import { loadReadyMade } from "../../systems/list";
import { TAPE_SYSTEMS } from "./supplies";
import "./ui/round/drill-list.css";

type Tables = {
  readonly saved: readonly Listed[];
  readonly readyMade: readonly Listed[];
  readonly trouble: string | null;
};

async function listTables(): Promise<Tables> {
  const { tables, trouble } = await listSavedTables();
  const readyMade = TAPE_SYSTEMS.map(async ({ id }) =>
    (await loadReadyMade(id)).map((table) => ({ id: readyMadeAddress(table), name: table.name })),
  );
  return {
    saved: tables.map(({ id, name }) => ({ id: `saved/${id}`, name })),
    readyMade: (await Promise.all(readyMade)).flat(),
    trouble,
  };
}

const Links = ({
  title,
  tables,
}: {
  readonly title: string;
  readonly tables: readonly Listed[];
}): ReactElement => (
  <section className="stack">
    <h2>{title}</h2>
    <div className="drill-list">
      {tables.map(({ id, name }) => (
        <a key={id} className="button" href={`#/practice/table/${id}`}>
          {name}
        </a>
      ))}
    </div>
  </section>
);

/** Where Practise a table starts, when the address names none. */
export default function TableChooser(): ReactElement {
  const [tables, setTables] = useState<Tables | null>(null);
  useEffect(() => void listTables().then(setTables), []);
  return (
    <div className="page stack">
      <h1>Practise a table</h1>
      <p>
        Up to ten shots between the units of one table, unrated. To practise your next game, lay it out in{" "}
        <a href="#/table">Table mode</a> first.
      </p>
      <Alert>{tables?.trouble}</Alert>
      {tables && tables.saved.length > 0 && <Links title="Your tables" tables={tables.saved} />}
      {tables && <Links title="Ready-made" tables={tables.readyMade} />}
    </div>
  );
}
