import { strToU8, zipSync } from "fflate";

const escaped = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/"/g, "&quot;");

export const profile = (name, characteristics, typeName = "Weapon") =>
  `<profile name="${escaped(name)}" typeName="${typeName}"><characteristics>${Object.entries(characteristics)
    .map(([key, value]) => `<characteristic name="${key}">${escaped(value)}</characteristic>`)
    .join("")}</characteristics></profile>\n`;

export const army = (body, root = "roster") =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="urn:example:${root}">\n${body}</${root}>`;

export const zipped = (xml, name = "list.ros") => zipSync({ [name]: strToU8(xml) }, { mtime: "2020-01-01" });

export const MARSH_GUARD = army(
  [
    profile("Reed gun", { Range: '20"', Shots: "D6" }),
    profile("Peat lobber", { Range: '10-50"', Shots: "1", "Special Rules": 'Indirect, HE (4")' }),
    profile("Eel mortar", { Range: '8-40"', Shots: "1" }),
    profile("Boat hook", { Range: "Melee" }),
    profile("Wisp", { Range: "2D6 paces" }),
    profile("Marsh guard", { Move: '6"' }, "Unit"),
    profile("Reed gun", { Range: '20"', Shots: "D6" }),
  ].join(""),
);

/** A catalogue of about `bytes`, in which every weapon differs and has an entry round it, as in a real file. */
export function largeArmy(bytes) {
  const entries = [];
  for (let size = 0, at = 0; size < bytes; at++) {
    const rules = at % 3 === 0 ? 'Indirect, HE (3")' : "Team, Fixed";
    const entry = `<selectionEntry id="entry-${at}" name="Crew ${at}" type="model"><constraints><constraint field="selections" scope="parent" value="1" type="max"/></constraints><profiles>${profile(
      `Gun ${at}`,
      { Range: `${12 + (at % 60)}"`, Shots: String(1 + (at % 4)), "Special Rules": rules },
    )}</profiles><costs><cost name="pts" value="${at % 90}"/></costs></selectionEntry>\n`;
    entries.push(entry);
    size += entry.length;
  }
  return army(entries.join(""), "catalogue");
}
