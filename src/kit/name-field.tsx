import type { ReactElement } from "react";
import { TABLE_LIMITS } from "../table/table";
import { DraftField } from "./fields";

type Props = { readonly label: string; readonly value: string; readonly onChange: (name: string) => void };

export function NameField({ label, value, onChange }: Props): ReactElement {
  const commit = (text: string): string | null => {
    const name = text.trim();
    if (name === "") return "Type a name.";
    if (name.length > TABLE_LIMITS.nameLength)
      return `A name has at most ${TABLE_LIMITS.nameLength} characters.`;
    if (name !== value) onChange(name);
    return null;
  };
  return <DraftField label={label} value={value} onCommit={commit} />;
}
