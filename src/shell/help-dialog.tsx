import type { ReactElement } from "react";
import { Dialog } from "../kit/dialog";
import { useLengths } from "../kit/lengths";
import type { Lengths } from "../table/lengths";
import "./help-dialog.css";

/** A key is listed under the heading `where`, or with none, under "On this page". */
export type KeyHelp = readonly (readonly [
  keys: string,
  does: string | ((lengths: Lengths) => string),
  where?: string,
])[];

const VIEW = "When the 3D view has the focus";
const ANYWHERE = "Anywhere";

const VIEW_KEYS: KeyHelp = [
  ["Arrows", "Orbit. Dragging does the same", VIEW],
  ["Shift+arrows", "Pan. Or drag with the right button or two fingers", VIEW],
  ["+, −", "Zoom. Or use the wheel, or pinch", VIEW],
  ["Any key", "Skip an animation. So does a click", ANYWHERE],
];

const COMMON_KEYS: KeyHelp = [
  ["Enter", "Take the highlighted action", ANYWHERE],
  ["Tab", "Go to the next control, or back with Shift", ANYWHERE],
  ["Esc", "Close a dialog", ANYWHERE],
  ["?", "Show this list", ANYWHERE],
];

type Props = { readonly keys: KeyHelp; readonly hasView: boolean; readonly onClose: () => void };

export default function HelpDialog({ keys, hasView, onClose }: Props): ReactElement {
  const lengths = useLengths();
  const all = [...keys, ...(hasView ? VIEW_KEYS : []), ...COMMON_KEYS];
  return (
    <Dialog title="Keys" onClose={onClose}>
      {[...new Set(all.map(([, , where]) => where))].map((heading) => (
        <section key={heading ?? ""} className="key-list">
          <h3>{heading ?? "On this page"}</h3>
          <dl>
            {all
              .filter(([, , where]) => where === heading)
              .map(([names, does]) => (
                <div key={names}>
                  <dt>
                    {names.split(", ").map((name) => (
                      <kbd key={name}>{name}</kbd>
                    ))}
                  </dt>
                  <dd>{typeof does === "string" ? does : does(lengths)}</dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
      <h3>Credits</h3>
      <p className="hint">
        Fall of Shot is an unofficial aid, not endorsed by any publisher. The direct and indirect fire
        procedure is from £1 Rules. Advanced Squad Leader is published by Multi-Man Publishing under licence
        from Hasbro, Warhammer Fantasy by Games Workshop, and The Last Hundred Yards by GMT Games. The deck,
        the damage table, the card weapons' figures and the guessed-range house rule are ours.
      </p>
    </Dialog>
  );
}
