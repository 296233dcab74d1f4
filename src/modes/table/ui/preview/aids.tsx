import type { ReactElement } from "react";
import { Disclosure } from "../../../../kit/disclosure";
import { CheckField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { NumberField } from "../../../../kit/number-field";
import type { Point } from "../../../../table/plane";
import type { PreviewPanel } from "../../play/preview/present";
import type { PreviewAction } from "../../play/preview/state";

export type PreviewProps = { readonly panel: PreviewPanel; readonly act: (action: PreviewAction) => void };

type PointProps = { readonly of?: string; readonly at: Point; readonly onChange: (at: Point) => void };

export const PointFields = ({ of = "From", at, onChange }: PointProps): ReactElement => (
  <>
    <NumberField
      label={`${of} left`}
      value={at.x}
      decimals={1}
      least={-240}
      most={480}
      onChange={(x) => onChange({ ...at, x })}
    />
    <NumberField
      label={`${of} near`}
      value={at.y}
      decimals={1}
      least={-240}
      most={480}
      onChange={(y) => onChange({ ...at, y })}
    />
  </>
);

export function Aids({
  panel: { ruler, rings, landings, distance, share },
  act,
}: PreviewProps): ReactElement {
  const lengths = useLengths();
  const toggle = (aid: "ruler" | "rings" | "landings", label: string, checked: boolean): ReactElement => (
    <CheckField label={label} checked={checked} onChange={() => act({ type: "toggle", aid })} />
  );
  return (
    <>
      {distance !== null && share !== null && (
        <p>
          The target is {lengths.distance(distance)} away, and the firer sees {Math.floor(share * 100)}% of
          it.
        </p>
      )}
      <div className="row aids">
        {toggle("ruler", "Ruler", ruler !== null)}
        {toggle("rings", "Range rings", rings)}
        {toggle("landings", "Landing spots", landings)}
      </div>
      {ruler && (
        <Disclosure title={`The ruler reads ${lengths.distance(ruler.inches)}`}>
          <div className="fields">
            <PointFields
              of="Start, from"
              at={ruler.from}
              onChange={(at) => act({ type: "moveRuler", end: "from", at })}
            />
          </div>
          <div className="fields">
            <PointFields
              of="End, from"
              at={ruler.to}
              onChange={(at) => act({ type: "moveRuler", end: "to", at })}
            />
          </div>
        </Disclosure>
      )}
    </>
  );
}
