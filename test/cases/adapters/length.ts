import { parseLength } from "../../../src/table/length";

export default ({ text }) => {
  const length = parseLength(text);
  return length.ok ? { inches: length.inches, refused: false } : { refused: true };
};
