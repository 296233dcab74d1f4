import { readToEnd } from "../../../src/formats/steps";
import { readArmyFile } from "../../../src/modes/armoury/formats/army/army-file";
import { army, profile } from "../../modes/armoury/formats/army/made-up-army";

const figure = (text) => (text === "" ? null : Number(text));

/** A row that lacks its blast is no weapon yet, so the figures come from the fields that the preview shows. */
export default ({ name, characteristics }) => {
  const file = Buffer.from(army(profile(name, characteristics, "")));
  const [row] = readToEnd(readArmyFile(file)).value.rows;
  if (!row) return { skipped: true };
  const { name: shown, fire, ...figures } = row.fields;
  const numbers = Object.entries(figures).map(([key, text]) => [key, figure(text)]);
  return { ...Object.fromEntries(numbers), name: shown, fire, skipped: false };
};
