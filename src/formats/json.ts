import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { NOT_TEXT, quoted, type Reading, read, refused, tooLarge } from "./reading";
import { decodeText } from "./text";

const CAUSES: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a key in double quotes is expected",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the end",
  UnexpectedEndOfString: "a closing quote is missing",
};

function describe(text: string, { error, offset, length }: ParseError): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
  if (text.slice(offset).trim() === "") return `It is cut short at ${place}.`;
  const cause =
    CAUSES[printParseErrorCode(error)] ??
    `${quoted(text.slice(offset, offset + length))} does not belong there`;
  return `It is not valid JSON at ${place}: ${cause}.`;
}

/** JSON, with the comments, trailing commas and code fences that people leave in it. */
export function readJson(text: string): Reading<unknown> {
  if (text.trim() === "") return refused("It is empty.");
  try {
    return read(JSON.parse(text));
  } catch {
    // Browsers word their errors differently and some give no place, so a second parser finds it.
    return readEditedJson(text.replace(/^```\w*$/gm, ""));
  }
}

export const readJsonFile = (bytes: Uint8Array, limitBytes: number): Reading<unknown> =>
  bytes.length > limitBytes ? tooLarge(limitBytes) : readJson(decodeText(bytes));

function readEditedJson(text: string): Reading<unknown> {
  // A picture, an archive or a document shows a zero byte almost at once.
  if (text.slice(0, 200).includes("\0")) return refused(NOT_TEXT);
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    return errors[0] ? refused(describe(text, errors[0])) : read(value);
  } catch {
    return refused(errors[0] ? describe(text, errors[0]) : "It is nested too deeply to be one of our files.");
  }
}
