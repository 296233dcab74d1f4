import { type ReactElement, useState } from "react";
import { optionsOf, RadioField } from "../../kit/fields";
import { useLengths } from "../../kit/lengths";
import { Status } from "../../kit/messages";
import { NumberField } from "../../kit/number-field";
import type { Pixel } from "../../table/perspective";
import { doubtOf, measureOn, placeOn } from "../../table/photograph";
import { TABLE_LIMITS } from "../../table/table";
import { about, firstTape, REFUSALS, spotInView } from "./play/fitting";
import { USUAL_TEMPLATE_INCHES } from "./play/present";
import { OnPhoto, type Opened, tapeGrips } from "./ui/on-photo";

const TOOLS = optionsOf(["template", "tape"], { template: "Template", tape: "Tape" });

/** A template to drag about, and a tape between two points. Nothing here is secret, or kept. */
export function Previewing(opened: Opened): ReactElement {
  const { photo } = opened;
  const lengths = useLengths();
  const [tool, setTool] = useState<"template" | "tape">("template");
  const [diameter, setDiameter] = useState(USUAL_TEMPLATE_INCHES);
  const [middle, setMiddle] = useState(() => spotInView(photo));
  const [pair, setPair] = useState(() => firstTape(photo));
  const [at, line] = [placeOn(photo, middle), measureOn(photo, pair)];
  const tapes = line.ok
    ? [{ id: "tape", tone: "truth", from: line.from, to: line.to, marksEvery: lengths.tapeMark } as const]
    : [];
  const marking =
    tool === "template"
      ? {
          drawing: { templates: at ? [{ id: "template", at, diameter }] : [] },
          grips: [{ name: "Template’s middle", at: middle, isBare: true, onMove: setMiddle }],
          onTap: setMiddle,
        }
      : { drawing: { tapes }, grips: tapeGrips(pair, setPair), onTap: (to: Pixel) => setPair([pair[1], to]) };
  return (
    <OnPhoto opened={opened} {...marking}>
      <RadioField label="Tool" hideLabel value={tool} options={TOOLS} onChange={setTool} />
      <Status>
        {(tool === "template" ? !at : !line.ok) && <p className="alert">{REFUSALS["off-table"]}</p>}
        {tool === "tape" && line.ok && (
          <p className="measure">
            <b>It is {about(line.distance, lengths)}</b> Give or take{" "}
            {lengths.distance(Math.max(doubtOf(photo, pair), 0.1 / lengths.perInch))}.
          </p>
        )}
      </Status>
      {tool === "template" && (
        <NumberField
          label={`Diameter (${lengths.name})`}
          value={diameter}
          least={0.1}
          most={TABLE_LIMITS.maxSide}
          onChange={setDiameter}
        />
      )}
      <p className="hint">
        {tool === "template"
          ? "Drag the template, or tap where it should lie. It is drawn on the cloth, so judge it by the bases."
          : "Tap two points on the cloth, or drag the tape’s ends. A head or a hilltop reads as farther away."}
      </p>
    </OnPhoto>
  );
}
