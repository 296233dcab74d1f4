import {
  lazy,
  type ReactElement,
  Suspense,
  startTransition,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { rememberLast } from "../../activity/remember";
import { useFileDrop } from "../../kit/file-input";
import { Alert } from "../../kit/messages";
import { addressOf, showProblem, useOpenTable } from "../../library/tables/open-table";
import { hasDuel, SAVED_TABLE } from "../../library/tables/saved-table";
import type { OpenTable } from "../../library/tables/table-store";
import type { PageProps } from "../../platform/address";
import { documentOf, useDocument } from "../../platform/document";
import { loadSystem, RULE_SYSTEMS, type RuleSystem, systemOf } from "../../systems/list";
import type { LoadedSystem } from "../../systems/loaded-system";
import { DEFAULT_HEX_SIZE } from "../../table/hexes";
import { type Table, tableName } from "../../table/table";
import { useAddress } from "./addresses";
import { Firing } from "./firing";
import { gameHome, gameKey } from "./game-home";
import { TableArms } from "./table-arms";
import { fetching, openFile, ShareRow } from "./table-files";
import { TableMenu } from "./table-menu";
import { changeWithUndo, TableUndo } from "./table-undo";
import { KeepsFocus } from "./ui/keeps-focus";
import { RulesChooser } from "./ui/rules-chooser";
import { StateTabs, type TableState } from "./ui/state-tabs";
import "./ui/table.css";

const Editing = lazy(() => import("./editing"));
const Previewing = lazy(() => import("./previewing"));
const Duelling = lazy(() => import("./duelling"));
const TablesList = lazy(() => import("./tables-list"));

// Most tables want it, so it need not wait for the store to say which is open.
fetching(loadSystem(RULE_SYSTEMS[0].id));

/** Outside the page, so that the live game outlasts a visit to another. */
const gameOf = rememberLast(gameHome);

type Hosted = { readonly open: OpenTable; readonly rules: RuleSystem; readonly system: LoadedSystem };

type Props = Hosted & {
  readonly wanted: TableState;
  readonly goTo: (state: TableState) => void;
  readonly onList: () => void;
};

function HostedTable({ open, rules, system, wanted, goTo, onList }: Props): ReactElement {
  const { table, games } = useSyncExternalStore(open.subscribe, open.get);
  const { trouble } = useDocument(documentOf(SAVED_TABLE, open.id));
  const problem = useOpenTable((opened) => opened.problem);
  const states: readonly TableState[] =
    rules.playedWith === "tape" ? ["Fire", "Edit", "Preview"] : ["Fire", "Edit"];
  const state = states.includes(wanted) ? wanted : "Fire";
  const key = gameKey(rules, table);
  const changeRules = (what: string, change: Partial<Table>): void =>
    changeWithUndo(open, `change of ${what}`, (saved) => ({
      ...saved,
      table: { ...saved.table, ...change },
    }));
  const reset = (): void =>
    changeWithUndo(open, "Reset", (saved) => ({ ...saved, games: { ...saved.games, [key]: undefined } }));

  const head = (
    <KeepsFocus name="head" className="table-head stack">
      <div className="table-title">
        <h2>{tableName(table)}</h2>
        <button type="button" aria-haspopup="dialog" onClick={onList}>
          Tables
        </button>
        <TableMenu table={table}>
          <a className="button" href={`#/practice/table/${addressOf(open)}`}>
            Practise this table
          </a>
          {rules.playedWith === "tape" && (
            <button
              type="button"
              onClick={() => fetching(import("./duelling").then((duel) => duel.offerDuel(open, system)))}
            >
              Duel
            </button>
          )}
          <a className="button" href="#/checker">
            Template checker
          </a>
          <a className="button" href="#/club/edit">
            Make a lesson
          </a>
          <a className="button" href="#/photo">
            Your photograph
          </a>
        </TableMenu>
      </div>
      <StateTabs states={states} value={state} onChange={goTo} />
      <Alert>{problem}</Alert>
      <Alert>{trouble && `${trouble} Save table still writes a file.`}</Alert>
    </KeepsFocus>
  );
  const foot = (
    <KeepsFocus name="foot" className="table-foot stack">
      <RulesChooser
        system={systemOf(table)}
        hexSize={table.hexSize ?? DEFAULT_HEX_SIZE}
        guessedRange={table.guessedRange}
        onSystem={(change) => changeRules("rule system", change)}
        onHexSize={(hexSize) => changeRules("hex size", { hexSize })}
      />
      <ShareRow open={open}>
        {state === "Fire" && games[key] !== undefined && (
          <button type="button" onClick={reset}>
            Reset
          </button>
        )}
        <TableUndo open={open} />
      </ShareRow>
      <TableArms open={open} />
    </KeepsFocus>
  );
  // Fire, Edit and Preview could each measure the duel's table.
  if (hasDuel({ games }) && rules.playedWith === "tape")
    return <Duelling key={open.id} {...{ open, system, onList }} trouble={problem ?? trouble} />;
  const Shown = { Fire: Firing, Edit: Editing, Preview: Previewing }[state];
  const game = gameOf(open, rules, system);
  // The key keeps what is typed for one game from being left for the next.
  return (
    <Shown key={`${open.id} ${key}`} {...{ open, system, game, head, foot }} toFire={() => goTo("Fire")} />
  );
}

/** Each table opens in Fire, but for a photograph that is yet to be traced. */
function firstStateOf(open?: OpenTable): TableState {
  const saved = open?.get();
  return saved?.photo && saved.table.units.length === 0 ? "Edit" : "Fire";
}

function OpenTablePage({ open }: { readonly open: OpenTable }): ReactElement {
  const rules = useSyncExternalStore(open.subscribe, () => systemOf(open.get().table));
  const problem = useOpenTable((opened) => opened.problem);
  // The last table stays until the next one's rule system has loaded.
  const [hosted, setHosted] = useState<Hosted | null>(null);
  useEffect(() => {
    let isWanted = true;
    fetching(loadSystem(rules.id).then((system) => isWanted && setHosted({ open, rules, system })));
    return () => {
      isWanted = false;
    };
  }, [open, rules]);
  const [chosen, setChosen] = useState<{ readonly open: OpenTable | null; readonly state: TableState }>();
  const [listing, setListing] = useState(false);
  // In a transition, the state that is showing stays until the next one's code has loaded.
  const goTo = (state: TableState): void => {
    showProblem(null);
    startTransition(() => setChosen({ open: useOpenTable.getState().open, state }));
  };
  const first = useMemo(() => firstStateOf(hosted?.open), [hosted?.open]);
  if (!hosted) return <Alert>{problem}</Alert>;
  const wanted = chosen?.open === hosted.open ? chosen.state : first;
  return (
    <>
      <HostedTable {...hosted} wanted={wanted} goTo={goTo} onList={() => setListing(true)} />
      {listing && (
        <Suspense>
          <TablesList open={open} onClose={() => setListing(false)} toEdit={() => goTo("Edit")} />
        </Suspense>
      )}
    </>
  );
}

export default function TablePage({ rest }: PageProps): ReactElement | null {
  const open = useOpenTable((opened) => opened.open);
  useAddress(rest);
  useFileDrop("Drop a table file to open it", openFile);
  return open && <OpenTablePage open={open} />;
}
