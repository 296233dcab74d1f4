import type { ReactElement } from "react";
import { Dialog } from "../kit/dialog";

export type KeyHelp = readonly (readonly [keys: string, does: string])[];

const EVERYWHERE: KeyHelp = [
  ["Enter", "Take the highlighted action"],
  ["Tab", "Move between the controls and the 3D view"],
  ["Arrows", "On the 3D view: orbit. Dragging does the same"],
  ["Shift + arrows", "On the 3D view: pan. Or drag with the right button or two fingers"],
  ["+ −", "On the 3D view: zoom. Or use the wheel, or pinch"],
  ["Any key", "Skip an animation"],
  ["?", "Show this list"],
];

export default function HelpDialog({
  keys,
  onClose,
}: {
  readonly keys: KeyHelp;
  readonly onClose: () => void;
}): ReactElement {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <table>
        <tbody>
          {[...keys, ...EVERYWHERE].map(([key, does]) => (
            <tr key={key + does}>
              <th scope="row">{key}</th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Credits</h3>
      <p className="hint">
        Fall of Shot is an unofficial aid, not endorsed by any publisher. The direct and indirect fire
        procedure is from £1 Rules. Advanced Squad Leader is published by Multi-Man Publishing under licence
        from Hasbro, and The Last Hundred Yards by GMT Games. The deck, the damage table, the card weapons'
        figures and the guessed-range house rule are ours.
      </p>
    </Dialog>
  );
}
