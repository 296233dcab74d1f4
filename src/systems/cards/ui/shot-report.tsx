import type { ReactElement } from "react";
import { formatInches } from "../../../table/length";
import type { ShotPanel } from "../play";
import "./shot.css";

/** What has happened in the shot so far, for a `Status` region. */
export function ShotReport({ panel }: { readonly panel: ShotPanel }): ReactElement | null {
  if (panel.step === "aiming") return null;
  return (
    <>
      {panel.step === "measured" && (
        <p className="measure">
          <b>True distance {formatInches(panel.distance)}</b> {panel.verdict}
        </p>
      )}
      {panel.story.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {"toll" in panel && panel.toll && <p className="toll">{panel.toll}</p>}
      {"lines" in panel && panel.lines.length > 0 && (
        <ul className="result-lines">
          {panel.lines.map(({ under, what, why }) => (
            <li key={what + why} className={under ?? "struck"}>
              {what}. <span className="hint">{why}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
