import type { ReactElement } from "react";
import { CheckField, optionsOf, SelectField } from "../../../kit/fields";
import { NumberField } from "../../../kit/number-field";

type KeyOf<Facts, Value> = { [Key in keyof Facts]: Facts[Key] extends Value ? Key : never }[keyof Facts];

export type FactFields<Facts> = {
  flag(label: string, key: KeyOf<Facts, boolean>): ReactElement;
  whole(label: string, key: KeyOf<Facts, number>, limits: readonly [number, number]): ReactElement;
  /** It offers each of the `values`, or else all that have `words`. */
  choice<Key extends KeyOf<Facts, string>>(
    label: string,
    key: Key,
    words: Readonly<Record<Facts[Key] & string, string>>,
    values?: readonly (Facts[Key] & string)[],
  ): ReactElement;
};

/** Fields that each show and change one of a counter's facts. */
export function factFields<Facts>(facts: Facts, set: (changed: Partial<Facts>) => void): FactFields<Facts> {
  const setter = (key: keyof Facts) => (value: unknown) => set({ [key]: value } as Partial<Facts>);
  return {
    flag: (label, key) => (
      <CheckField key={label} label={label} checked={facts[key] === true} onChange={setter(key)} />
    ),
    whole(label, key, [least, most]) {
      const field = { label, least, most, value: Number(facts[key]) };
      return <NumberField {...field} kind="whole" onChange={setter(key)} />;
    },
    choice(label, key, words, values) {
      const options = optionsOf<string>(values ?? Object.keys(words), words);
      return (
        <SelectField label={label} value={String(facts[key])} options={options} onChange={setter(key)} />
      );
    },
  };
}
