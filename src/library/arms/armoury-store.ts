import { type Reading, refused } from "../../formats/reading";
import { onChangeElsewhere, read, update } from "../../platform/database";
import type { Stored } from "../../platform/stored";
import { type Armoury, armouryDocument, checkArmoury } from "./armoury-document";

export const ARMOURY_KEY = "armoury";

/** An armoury that cannot be read is never written over. */
function checkStored(value: unknown): Reading<Armoury> {
  const armoury = checkArmoury(value);
  return armoury.ok
    ? armoury
    : refused(`Your saved armoury is left as it is, and changes are not saved. ${armoury.problem}`);
}

export async function readArmoury(): Promise<Reading<Armoury>> {
  const stored: Stored<unknown> = await read("documents", ARMOURY_KEY);
  return stored.ok ? checkStored(stored.value) : refused(stored.message);
}

/** Applies `change` to what is stored now, so that another tab's work is kept. Answers with the result. */
export async function changeStoredArmoury(change: (armoury: Armoury) => Armoury): Promise<Reading<Armoury>> {
  let result: Reading<Armoury> = refused("");
  const stored = await update("documents", ARMOURY_KEY, (value) => {
    result = checkStored(value);
    if (!result.ok) return value;
    const before = result.value;
    result = { ok: true, value: change(before) };
    return result.value === before ? value : armouryDocument(result.value);
  });
  return stored.ok ? result : refused(stored.message);
}

export const onArmouryChangedElsewhere = (listener: () => void): (() => void) =>
  onChangeElsewhere("documents", (key) => {
    if (key === undefined || key === ARMOURY_KEY) listener();
  });
