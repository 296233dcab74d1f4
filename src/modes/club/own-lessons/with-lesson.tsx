import { type ReactElement, use } from "react";
import { Alert } from "../../../kit/messages";
import { documentOf, useDocument } from "../../../platform/document";
import { loadSystem, systemOf } from "../../../systems/list";
import type { LoadedSystem } from "../../../systems/loaded-system";
import type { OwnLesson } from "../formats/own-lesson";
import { OWN_LESSON } from "./lesson-store";

const loading = new Map<string, Promise<LoadedSystem>>();

function systemFor({ table }: OwnLesson): Promise<LoadedSystem> {
  const { id } = systemOf(table);
  const system = loading.get(id) ?? loadSystem(id);
  loading.set(id, system);
  return system;
}

export const NotOpened = ({ problem }: { readonly problem: string }): ReactElement => (
  <div className="page stack">
    <h1>That lesson was not opened</h1>
    <Alert>{problem}</Alert>
    <a href="#/club">All lessons</a>
  </div>
);

export type Opened = {
  readonly id: string;
  readonly lesson: OwnLesson;
  readonly system: LoadedSystem;
  readonly trouble: string | null;
};

/** Shows `Page` once a saved lesson and its rule system are in. */
export function WithLesson({
  id,
  Page,
}: {
  readonly id: string;
  readonly Page: (opened: Opened) => ReactElement;
}): ReactElement | null {
  const { value, ready, trouble } = useDocument(documentOf(OWN_LESSON, id));
  if (value) return <Page key={id} id={id} lesson={value} system={use(systemFor(value))} trouble={trouble} />;
  return ready ? (
    <NotOpened
      problem={trouble ?? "It is not saved in this browser. To pass a lesson on, use Share in its editor."}
    />
  ) : null;
}
