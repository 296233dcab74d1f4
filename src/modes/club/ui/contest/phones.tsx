import type { ReactElement } from "react";
import type { ServerFacts } from "../../../../formats/server-facts";
import { SelectField } from "../../../../kit/fields";
import { LinkField } from "../../../../kit/link-field";
import type { Invitation } from "../../play/room-screen";
import type { ContestProps } from "./players";

export type PhonesPanel = {
  readonly server: ServerFacts | null;
  readonly invitation: Invitation | null;
  /** The seats whose phones are connected. */
  readonly present: readonly string[];
  /** The address that phones are given, of the several that a laptop may have. */
  readonly app: string;
  readonly onChooseApp: (address: string) => void;
};

export function HowPhonesJoin({
  panel,
  act,
  phones,
}: ContestProps & { readonly phones: PhonesPanel }): ReactElement {
  const { server, invitation, app, onChooseApp } = phones;
  const command = <code>fall-of-shot --host 0.0.0.0</code>;
  if (!server)
    return (
      <p className="hint">For phones to join, run {command} on this laptop and open the contest there.</p>
    );
  if (!server.mayHost)
    return <p className="hint">Phones join the contest that is open on the serving machine.</p>;
  if (!invitation) return <p className="hint">Waiting for the server, so that phones can join…</p>;
  const isShown = panel.showing === "invitation";
  return (
    <>
      <LinkField label="Join link" link={invitation.link} />
      {server.nearby.length === 0 && (
        <p className="hint">Only this machine can open that. Join a network, and run {command}.</p>
      )}
      {server.nearby.length > 1 && (
        <SelectField
          label="The phones' network"
          value={app}
          options={server.nearby.map((value) => ({ value, label: new URL(value).hostname }))}
          onChange={onChooseApp}
        />
      )}
      {panel.step !== "setUp" && (
        <button type="button" onClick={() => act({ type: "show", showing: isShown ? null : "invitation" })}>
          {isShown ? "Hide the QR code" : "Show the QR code"}
        </button>
      )}
    </>
  );
}
