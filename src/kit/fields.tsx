import { type ReactElement, type ReactNode, type Ref, useId, useState } from "react";
import { unisolated } from "../table/isolated";

export type Option<T> = {
  readonly value: T;
  readonly label: string;
  readonly disabled?: boolean;
  /** In a select, the heading that it stands under, after the options that have none. */
  readonly group?: string;
};

export const optionsOf = <const K extends string>(
  keys: readonly K[],
  words: Readonly<Record<NoInfer<K>, string>>,
): Option<K>[] => keys.map((value) => ({ value, label: words[value] }));

type ChooserProps<T> = {
  readonly label: string;
  readonly value: T | null;
  readonly options: readonly Option<T>[];
  readonly onChange: (value: T) => void;
};

/** An option that is only a name is that name exactly, so that typing its first letter finds it. */
const alone = (label: string): string => (/^\u2068[^\u2069]*\u2069$/.test(label) ? unisolated(label) : label);

/** With a `value` of null it shows `placeholder`. */
export function SelectField<T extends string | number>(
  props: ChooserProps<T> & { readonly placeholder?: string; readonly children?: ReactNode },
): ReactElement {
  const { label, value, options, onChange, placeholder, children } = props;
  const id = useId();
  const choose = (chosen: string): void => {
    const option = options.find((candidate) => String(candidate.value) === chosen);
    if (option) onChange(option.value);
  };
  const listed = (heading?: string): ReactElement[] =>
    options
      .filter(({ group }) => group === heading)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {alone(option.label)}
        </option>
      ));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ""} onChange={(event) => choose(event.target.value)}>
        {value === null && <option value="">{placeholder ?? "Choose…"}</option>}
        {listed()}
        {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {listed(group)}
          </optgroup>
        ))}
      </select>
      {children}
    </div>
  );
}

/** Radio buttons, side by side. The `hint` says why any is disabled. */
export function RadioField<T extends string | number>(
  props: ChooserProps<T> & { readonly hint?: string; readonly hideLabel?: boolean },
): ReactElement {
  const { label, value, options, onChange, hint, hideLabel } = props;
  const id = useId();
  return (
    <fieldset className="field">
      <legend className={hideLabel ? "unseen" : undefined}>{label}</legend>
      <div className="segments">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              aria-describedby={option.disabled && hint ? id : undefined}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className="hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}

type CheckProps = {
  readonly label: ReactNode;
  readonly checked: boolean;
  readonly onChange: (on: boolean) => void;
};

export const CheckField = ({ label, checked, onChange }: CheckProps): ReactElement => (
  <label className="check">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    <span>{label}</span>
  </label>
);

export type TextProps = {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
  /** Shown beside the field, which is marked invalid. */
  readonly problem?: string | null;
  readonly placeholder?: string;
  /** Never "decimal": a phone's decimal pad has no key for a fraction, a minus or a unit. */
  readonly inputMode?: "text" | "numeric" | "none";
  readonly maxLength?: number;
  readonly className?: string;
  /** When the player leaves the field or presses Enter in it. */
  readonly onDone?: () => void;
  readonly ref?: Ref<HTMLInputElement>;
};

export function TextField({
  label,
  onChange,
  problem,
  className = "",
  onDone,
  ...input
}: TextProps): ReactElement {
  const id = useId();
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        type="text"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem ? `${id}-problem` : undefined}
        onChange={(event) => onChange(event.target.value)}
        onBlur={onDone}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !onDone) return;
          event.preventDefault();
          onDone();
        }}
      />
      {problem && (
        <p id={`${id}-problem`} className="field-problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

type DraftProps = Omit<TextProps, "onChange" | "onDone" | "problem"> & {
  /** Takes the finished text, or answers with why not, in which case the text stays to be put right. */
  readonly onCommit: (text: string) => string | null;
};

/** A field whose text counts only once the player has finished typing it. */
export function DraftField({ value, onCommit, ...field }: DraftProps): ReactElement {
  const [draft, setDraft] = useState<{ over: string; text: string; problem: string | null } | null>(null);
  const live = draft?.over === value ? draft : null;
  const finish = (): void => {
    const problem = live && onCommit(live.text);
    setDraft(live && problem ? { ...live, problem } : null);
  };
  return (
    <TextField
      {...field}
      value={live?.text ?? value}
      problem={live?.problem}
      onChange={(text) => setDraft({ over: value, text, problem: null })}
      onDone={finish}
    />
  );
}
