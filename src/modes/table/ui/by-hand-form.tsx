import { type ReactElement, useEffect } from "react";
import { namesOf, type ShotState } from "../../../activity/shot/state";
import { SelectField } from "../../../kit/fields";
import type { Fate } from "../../../table/battlefield";
import { type ModelRef, miniatureAt, modelKey } from "../../../table/table";
import { type Handled, mayHandle } from "../play/by-hand";

type Props = {
  readonly shot: ShotState;
  readonly model: ModelRef | null;
  readonly onChoose: (model: ModelRef) => void;
  readonly onFate: (model: ModelRef, fate: Fate) => void;
  /** Each change with the fate that it replaced, the latest last. */
  readonly past: readonly Handled[];
  readonly onPast: (past: readonly Handled[]) => void;
};

export default function ByHandForm({
  shot,
  model: chosen,
  onChoose,
  onFate,
  past,
  onPast,
}: Props): ReactElement {
  const { table, fates, phase } = shot;
  const caught = ("resolved" in phase && phase.resolved?.caught) || [];
  const isThere = chosen && table.units[chosen.unit]?.models[chosen.model];
  const model = isThere ? chosen : (caught[0]?.model.ref ?? shot.target ?? { unit: 0, model: 0 });
  useEffect(() => void (model === chosen || onChoose(model)), [model, chosen, onChoose]);
  if (!mayHandle(shot)) return <p className="hint">Finish the shot first.</p>;
  const fate = fates[modelKey(model)] ?? {};
  const button = (name: string, next: Fate, isDone: boolean): ReactElement => (
    <button
      type="button"
      aria-disabled={isDone}
      onClick={() => {
        if (isDone) return;
        onPast([...past, { model, fate }]);
        onFate(model, next);
      }}
    >
      {name}
    </button>
  );
  const takeBack = (): void => {
    const last = past.at(-1);
    if (!last) return;
    onPast(past.slice(0, -1));
    onChoose(last.model);
    onFate(last.model, last.fate);
  };
  const under = new Map(caught.map((one) => [modelKey(one.model.ref), one.under]));
  const labelOf = (index: number): string => {
    const key = modelKey({ unit: model.unit, model: index });
    const { removed, marker, woundsLost } = fates[key] ?? {};
    return [index + 1, under.get(key), removed ? "removed" : marker, woundsLost && "wounded"]
      .filter(Boolean)
      .join(", ");
  };
  const [mark, marker] =
    miniatureAt(table, model).body === "infantry"
      ? (["Pin", "pinned"] as const)
      : (["Immobilise", "immobilised"] as const);
  return (
    <>
      <div className="fields">
        <SelectField
          label="Unit"
          value={model.unit}
          options={namesOf(table.units).map((label, value) => ({ value, label }))}
          onChange={(unit) => onChoose({ unit, model: 0 })}
        />
        <SelectField
          label="Model"
          value={model.model}
          options={
            table.units[model.unit]?.models.map((_, value) => ({ value, label: labelOf(value) })) ?? []
          }
          onChange={(index) => onChoose({ ...model, model: index })}
        />
      </div>
      <div className="row table-buttons">
        {button("Remove", { removed: true }, Boolean(fate.removed))}
        {button(mark, { ...fate, removed: undefined, marker }, fate.marker === marker && !fate.removed)}
        {button("Stand up", {}, !Object.values(fate).some(Boolean))}
        <button type="button" className="quiet" aria-disabled={past.length === 0} onClick={takeBack}>
          Take back
        </button>
      </div>
      <p className="hint">While this is open, pointing at a model picks it here.</p>
    </>
  );
}
