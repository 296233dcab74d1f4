import type { ReactElement } from "react";
import { SelectField } from "../../../../kit/fields";
import { usePhotoList } from "../../../../library/photos/photo-store";
import { isolated } from "../../../../table/isolated";
import type { ContestArms } from "../../contest-arms";
import type { ContestProps } from "./players";

const DEALT = -1;

/** A dealt table, a saved one, or a photograph. A table's value is its index, and a photograph's its id. */
export function SourceField({
  panel,
  act,
  tables,
}: ContestProps & Pick<ContestArms, "tables">): ReactElement {
  const photos = usePhotoList().photos.flatMap(({ id, photo }) => (photo?.isFitted ? [{ id, photo }] : []));
  const choose = (value: number | string): void => {
    if (typeof value === "number") act({ type: "chooseTable", table: tables[value] ?? null });
    const chosen = photos.find(({ id }) => id === value);
    if (!chosen) return;
    const { name, frame, size, corners, bases } = chosen.photo;
    act({ type: "choosePhoto", photo: { id: chosen.id, name, frame, size, corners, bases } });
  };
  const photoId = photos.find(({ id }) => id === panel.photoId)?.id ?? null;
  return (
    <SelectField<number | string>
      label="Shots come from"
      placeholder="A deleted photograph"
      value={panel.photoId ? photoId : tables.findIndex(({ name }) => name === panel.source)}
      options={[
        { value: DEALT, label: "A freshly dealt table" },
        ...tables.map(({ name }, value) => ({ value, label: name })),
        ...photos.map(({ id, photo }) => ({ value: id, label: `${isolated(photo.name)} (photograph)` })),
      ]}
      onChange={choose}
    />
  );
}
