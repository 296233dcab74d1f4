import { useEffect } from "react";
import { ensureOpen, NOT_FETCHED, openAsNew, openAt, showProblem } from "../../library/tables/open-table";
import { replaceAddress } from "../../platform/address";

export const linkTo = (payload: string): string => new URL(`#/table/link/${payload}`, location.href).href;

/** Answers with whether the address has done its work. A link whose table could not be saved has not. */
async function openAddress(rest: string): Promise<boolean> {
  const [kind = "", key = ""] = rest.split("/");
  if (kind === "saved" || kind === "ready") await openAt(rest);
  else if (kind !== "" && "link".startsWith(kind)) {
    const reading = (await import("../../library/tables/table-link")).readTableLink(key);
    if (reading.ok) return openAsNew(reading.value);
    showProblem(`The link was not opened. ${reading.problem}`);
  }
  return true;
}

/** Opens what follows `#/table/`, then tidies the address, so that a reload does not open it a second time. */
export function useAddress(rest: string): void {
  useEffect(() => {
    if (rest === "") return void ensureOpen();
    const { hash } = location;
    openAddress(rest)
      .then((done) => done && location.hash === hash && replaceAddress("#/table"))
      .catch(() => showProblem(NOT_FETCHED))
      .then(ensureOpen);
  }, [rest]);
}
