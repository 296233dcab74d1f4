import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import { PortraitSource } from "../kit/portrait";
import { FailureBoundary, Trouble } from "../kit/trouble";
import { workOffline } from "../platform/offline";
import { portraitOf } from "../scene/figures/portrait";
import { useShowing } from "../scene/on-table";
import { Masthead } from "./masthead";
import { useRoute } from "./routing";
import { fetchSceneFor, TableView } from "./table-view";

const HelpDialog = lazy(() => import("./help-dialog"));

const LOST = (
  <Trouble
    title="There is no such page"
    action="Go to Practice"
    onAction={() => location.assign("#/practice")}
  >
    The address may be mistyped or cut short.
  </Trouble>
);

const BROKEN = (
  <Trouble title="This page has stopped" action="Reload" onAction={() => location.reload()}>
    Part of the app failed, or could not be fetched. What you have saved is safe.
  </Trouble>
);

/** A question mark is help everywhere but in a field that takes words. */
function useHelpKey(onHelp: (open: true) => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const typing =
        event.target instanceof Element &&
        event.target.matches("textarea, input[type=text]:not([inputmode])");
      if (event.key !== "?" || typing) return;
      event.preventDefault();
      onHelp(true);
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [onHelp]);
}

export function App(): ReactElement {
  const { route, rest } = useRoute();
  const [helping, setHelping] = useState(false);
  const [isOutdated, setOutdated] = useState(false);
  const hasView = useShowing((showing) => showing.visible);
  useHelpKey(setHelping);
  useEffect(() => workOffline(() => setOutdated(true)), []);
  useEffect(() => {
    document.title = route ? `${route.title} · Fall of Shot` : "Fall of Shot";
    fetchSceneFor(route);
  }, [route]);
  return (
    <PortraitSource value={portraitOf}>
      {(!route || route.section) && (
        <Masthead section={route?.section} isOutdated={isOutdated} onHelp={() => setHelping(true)} />
      )}
      <main>
        <TableView />
        <FailureBoundary key={route?.path} fallback={BROKEN}>
          <Suspense>{route ? <route.Page rest={rest} /> : LOST}</Suspense>
        </FailureBoundary>
      </main>
      {helping && (
        <FailureBoundary fallback={null}>
          <Suspense>
            <HelpDialog keys={route?.keys ?? []} hasView={hasView} onClose={() => setHelping(false)} />
          </Suspense>
        </FailureBoundary>
      )}
    </PortraitSource>
  );
}
