import { type ReactElement, useState } from "react";
import { ActionBar } from "../../kit/action-bar";
import { CheckField } from "../../kit/fields";
import { useLengths } from "../../kit/lengths";
import { Alert, Status } from "../../kit/messages";
import { NumberField } from "../../kit/number-field";
import { PrimaryButton } from "../../kit/primary-button";
import type { Photo } from "../../library/photos/photo-documents";
import { changePhoto } from "../../library/photos/photo-store";
import { replaceAddress } from "../../platform/address";
import { type Corners, cornersRefusal, type Pixel } from "../../table/perspective";
import { LEAST_SIDE_INCHES } from "../../table/photograph";
import { TABLE_LIMITS, type TableSize } from "../../table/table";
import { refit } from "./photo-actions";
import { CORNER_NAMES, checkWording, firstTape, fittingDrawing, REFUSALS } from "./play/fitting";
import { OnPhoto, type Opened, tapeGrips } from "./ui/on-photo";

/** The room round the picture at each zoom, as a share of it. */
const MARGINS = [0.03, 0.2, 0.5, 1, 2];
const FARTHEST = MARGINS.length - 1;

/** The closest zoom that shows every corner. */
function zoomFor({ corners, frame }: Photo): number {
  const beyond = (at: number, side: number): number => Math.abs(at / side - 0.5) - 0.5;
  const needed = Math.max(
    ...corners.flatMap(({ x, y }) => [beyond(x, frame.width), beyond(y, frame.height)]),
  );
  return Math.min(FARTHEST, MARGINS.filter((margin) => margin < needed).length);
}

const withCorner = ([...corners]: Corners, index: number, to: Pixel): Corners =>
  Object.assign(corners, { [index]: to });

/** The table's size and corners, with a grid to show whether they are right. */
export function Fitting(opened: Opened): ReactElement {
  const { id, photo } = opened;
  const { check } = photo;
  const lengths = useLengths();
  const [zoom, setZoom] = useState(() => zoomFor(photo));
  const refusal = cornersRefusal(photo.corners);
  const setCheck = (to: Photo["check"]): unknown => changePhoto(id, (now) => ({ ...now, check: to }));
  const sideField = (label: string, side: keyof TableSize): ReactElement => (
    <NumberField
      label={`${label} (${lengths.name})`}
      value={photo.size[side]}
      least={LEAST_SIDE_INCHES}
      most={TABLE_LIMITS.maxSide}
      onChange={(inches) => refit(id, ({ size }) => ({ size: { ...size, [side]: inches } }))}
    />
  );
  const grips = photo.corners.map((at, index) => ({
    name: CORNER_NAMES[index] ?? "",
    at,
    isNamed: true,
    onMove: (to: Pixel) => refit(id, ({ corners }) => ({ corners: withCorner(corners, index, to) })),
  }));
  const accept = (): void => {
    // A size that has just been refused would otherwise be passed over in silence.
    const refused = document.querySelector<HTMLElement>(".panel [aria-invalid]");
    refused?.focus();
    if (refused) return;
    changePhoto(id, (now) => ({ ...now, isFitted: true }));
    replaceAddress(`#/photo/${id}`);
  };
  return (
    <OnPhoto
      opened={opened}
      drawing={fittingDrawing(photo, check?.pair, lengths)}
      isOutlined
      margin={MARGINS[zoom]}
      grips={[...grips, ...(check ? tapeGrips(check.pair, (pair) => setCheck({ ...check, pair })) : [])]}
    >
      <p>
        Drag the four handles onto the corners of the playing surface. The {lengths.size(lengths.square)}{" "}
        squares should then lie flat on it.
      </p>
      <div className="row even photo-fields">
        {sideField("Width", "width")}
        {sideField("Depth", "depth")}
      </div>
      <p className="hint">
        Width runs from near left to near right. If a corner is outside the picture, zoom out and lay the
        outline along the table’s edges.
      </p>
      <div className="row even">
        <button
          type="button"
          aria-disabled={zoom === FARTHEST}
          onClick={() => setZoom(Math.min(FARTHEST, zoom + 1))}
        >
          Zoom out
        </button>
        <button type="button" aria-disabled={zoom === 0} onClick={() => setZoom(Math.max(0, zoom - 1))}>
          Zoom in
        </button>
      </div>
      <CheckField
        label="Check against a tape in the picture"
        checked={check !== undefined}
        onChange={(on) => setCheck(on ? { pair: firstTape(photo), inches: 2 * lengths.square } : undefined)}
      />
      {check && (
        <NumberField
          label={`The tape’s real length (${lengths.name})`}
          value={check.inches}
          least={1}
          most={2 * TABLE_LIMITS.maxSide}
          onChange={(inches) => setCheck({ ...check, inches })}
        />
      )}
      <Status>{check && !refusal && checkWording(photo, check.pair, check.inches, lengths)}</Status>
      <ActionBar>
        <Alert>{refusal && REFUSALS[refusal]}</Alert>
        <PrimaryButton onClick={accept} disabled={refusal !== null}>
          The grid fits
        </PrimaryButton>
      </ActionBar>
    </OnPhoto>
  );
}
