import { proxy, wrap } from "comlink";
import { type ReactElement, useEffect, useState } from "react";
import { Alert } from "../../../../kit/messages";
import { systemOf } from "../../../../systems/list";
import type { PreviewAction, Search } from "../../play/preview/state";
import type { SearchWorker } from "../../search-worker";

type Props = { readonly search: Search; readonly act: (action: PreviewAction) => void };

/** Runs a search in a worker of its own for as long as it is shown. */
export function Searching({ search, act }: Props): ReactElement {
  const [heard, setHeard] = useState<{ readonly of: Search; readonly share: number | "failed" }>();
  useEffect(() => {
    const worker = new Worker(new URL("../../search-worker.ts", import.meta.url), { type: "module" });
    const fail = (): void => setHeard({ of: search, share: "failed" });
    worker.addEventListener("error", fail);
    const onProgress = proxy((share: number) => setHeard({ of: search, share }));
    wrap<SearchWorker>(worker)(systemOf(search.table).id, search, onProgress).then(
      (found) => act({ type: "found", search, found }),
      fail,
    );
    return () => worker.terminate();
  }, [search, act]);
  const share = heard?.of === search ? heard.share : undefined;
  return (
    <div className="row apart searching">
      {share === "failed" ? (
        <Alert>The search could not run. Check the connection, then reload.</Alert>
      ) : (
        <progress className="grow" aria-label="Searching" value={share} />
      )}
      <button type="button" onClick={() => act({ type: "cancelSearch" })}>
        Cancel
      </button>
    </div>
  );
}
