import { type ReactElement, useLayoutEffect } from "react";
import type { ShotPanel } from "../activity/shot/panel";
import type { ShotAction, ShotSettings } from "../activity/shot/state";
import { Disclosure } from "../kit/disclosure";
import { CheckField, SelectField } from "../kit/fields";
import { Landed } from "../kit/in-flight";
import { UnitsField } from "../kit/units-field";
import { documentOf, useDocument } from "../platform/document";
import type { PanelProps } from "./loaded-system";
import { SHOT_SETTINGS } from "./shot-settings";

/** The log, and the settings. Those are one document for every table, which each game follows. */
export function ShotExtras({ panel, act }: PanelProps<ShotAction, ShotPanel>): ReactElement {
  const { log, deck, settings, conventions, variant, variants, credit } = panel;
  const kept = documentOf(SHOT_SETTINGS);
  const { value, ready } = useDocument(kept);
  useLayoutEffect(() => {
    const differs = Object.keys(value).some((key) => value[key] !== settings[key]);
    if (ready && differs) act({ type: "settle", settings: value });
  }, [ready, value, settings, act]);
  const onChange = (change: Partial<ShotSettings>): void =>
    void kept.change((before) => ({ ...before, ...change }));
  return (
    <>
      <Landed>
        {log.length > 0 && (
          <section className="shot-log stack" aria-label="Log">
            <h3>Log</h3>
            <ol reversed>
              {[...log.entries()].toReversed().map(([number, line]) => (
                <li key={number}>{line}</li>
              ))}
            </ol>
          </section>
        )}
      </Landed>
      <Disclosure title={`${deck ? "Rules and deck" : "Rules"}${variant ? `: ${variant}` : ""}`}>
        {variant && (
          <SelectField
            label="Edition"
            value={variant}
            options={variants.map((name) => ({ value: name, label: name }))}
            onChange={(name) => act({ type: "chooseVariant", name })}
          />
        )}
        {deck && <p className="hint">{deck}</p>}
        <SelectField
          label="Show the true distance"
          value={settings.reveal}
          options={[
            { value: "ask", label: "When I ask" },
            { value: "always", label: "After every shot" },
            { value: "never", label: "Never" },
          ]}
          onChange={(reveal) => onChange({ reveal })}
        />
        <SelectField
          label="The tape starts at"
          value={settings.tapeFrom}
          options={[
            { value: "edge", label: "The edge of the base" },
            { value: "centre", label: "The centre of the base" },
          ]}
          onChange={(tapeFrom) => onChange({ tapeFrom })}
        />
        {conventions.map(({ key, label, options }) => (
          <SelectField
            key={key}
            label={label}
            value={String(settings[key] ?? options[0]?.value)}
            options={options}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
        <CheckField
          label={deck ? "I draw my own cards and roll my own dice" : "I roll my own dice"}
          checked={settings.ownLuck}
          onChange={(ownLuck) => onChange({ ownLuck })}
        />
        <UnitsField />
        {credit && <p className="hint">{credit}</p>}
      </Disclosure>
    </>
  );
}
