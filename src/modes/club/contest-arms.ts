import { useEffect, useMemo, useState } from "react";
import { findWeapon, type Gun } from "../../activity/order";
import { ownWeaponNamed } from "../../library/arms/armoury-document";
import { useOwnArms } from "../../library/arms/own-arms";
import { loadGunnery } from "../../systems/gunneries";
import { RULE_SYSTEMS } from "../../systems/list";
import { sameData } from "../../table/changes";
import type { Table } from "../../table/table";
import { type Contest, type ContestAction, chosenVariant, type Gunneries } from "./play/contest/state";
import { loadTables } from "./table-choices";

const SYSTEMS = RULE_SYSTEMS.filter(({ playedWith }) => playedWith === "tape");

export async function loadGunneries(): Promise<Gunneries> {
  const [first, ...all] = await Promise.all([
    loadGunnery(RULE_SYSTEMS[0].id),
    ...SYSTEMS.map(({ id }) => loadGunnery(id)),
  ]);
  return (system) => all[SYSTEMS.findIndex(({ id }) => id === system)] ?? first;
}

/** A rule system, in one of its editions if it has any. */
type Game = { readonly label: string; readonly system: string; readonly variant: string | undefined };

const gamesOf = (gunneryOf: Gunneries): Game[] =>
  SYSTEMS.flatMap(({ id, name, publisher }) =>
    (gunneryOf(id).variants?.map((variant) => variant.name) ?? [undefined]).map((variant) => ({
      label: `${variant ? `${name}, ${variant}` : name} (${publisher})`,
      system: id,
      variant,
    })),
  );

export type ContestArms = {
  readonly games: readonly Game[];
  readonly tables: readonly Table[];
  readonly weapons: readonly Gun[];
};

/** What the host may choose from. The weapon and the table that are chosen follow the armoury. */
export function useContestArms(contest: Contest, act: (action: ContestAction) => void): ContestArms {
  const { weapon, source, system, gunneryOf } = contest;
  const own = useOwnArms();
  const facts = chosenVariant(contest)?.facts;
  const weapons = useMemo(
    () => gunneryOf(system).weapons({ ...own, ...facts }),
    [gunneryOf, system, own, facts],
  );
  const [tables, setTables] = useState<readonly Table[]>([]);
  useEffect(() => {
    if (own.ready) loadTables(SYSTEMS).then(setTables);
  }, [own]);
  useEffect(() => {
    if (!own.ready) return;
    const name = weapon && (ownWeaponNamed(own.armoury, weapon.name) ?? weapon).name;
    const now = {
      weapon: name === null ? null : (findWeapon(name, weapons) ?? weapon),
      carried: (
        tables.find((table) => table.name === source?.name && sameData(table.units, source.units)) ?? source
      )?.weapons,
    };
    if (!sameData(now, { weapon, carried: source?.weapons })) act({ type: "rearm", ...now });
  }, [weapon, source, tables, own, weapons, act]);
  return { games: gamesOf(gunneryOf), tables, weapons };
}
