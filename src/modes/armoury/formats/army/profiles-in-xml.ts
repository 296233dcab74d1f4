import { SaxesParser, type SaxesTagPlain } from "saxes";
import { quoted, read, refused } from "../../../../formats/reading";
import type { Steps } from "../../../../formats/steps";
import { ARMY_ROOTS, type ArmyRoot } from "./army-root";
import type { Profile } from "./profile-text";

const STEP_CHARACTERS = 32_768;
/** Real files nest a few dozen deep. The parser holds every open element in memory. */
export const MOST_DEPTH = 10_000;

type OpenProfile = { name: string; typeName: string; line: number; characteristics: [string, string][] };

/** Ends the parser's work in the middle of a step. */
class NotAnArmyFile extends Error {}

/** Each root has its own namespace, and any prefix may stand for it. */
const localName = ({ name }: SaxesTagPlain): string => name.slice(name.indexOf(":") + 1);

/** Reports every `profile` element at any depth. It follows no link and expands no custom entity. */
export function* profilesInXml(xml: string, report: (profile: Profile) => void): Steps<ArmyRoot> {
  const parser = new SaxesParser({ xmlns: false });
  const profiles: OpenProfile[] = [];
  let characteristic: { name: string; text: string; value: string } | undefined;
  let root: ArmyRoot["kind"] | undefined;
  const links: string[] = [];
  let depth = 0;

  // XML allows nothing before its declaration, but a file that was pasted together often has a blank line.
  const start = Math.max(0, xml.search(/\S/));
  const linesBefore = xml.slice(0, start).replace(/[^\n]+/g, "").length;
  const line = (): number => parser.line + linesBefore;
  const place = (): string => `line ${line()}, column ${Math.max(1, parser.column)}`;

  parser.on("opentag", (tag) => {
    const element = localName(tag);
    root ??= ARMY_ROOTS.find((known) => known === element);
    if (!root)
      throw new NotAnArmyFile(
        `It is no army file: it starts with ${quoted(element)}, not with a roster, catalogue or game system.`,
      );
    if (++depth > MOST_DEPTH)
      throw new NotAnArmyFile(
        `Its elements nest over ${MOST_DEPTH.toLocaleString("en")} deep, at ${place()}.`,
      );
    // Files before version 2.02 have profileTypeName, and keep each value in an attribute.
    const { name = "", typeName, profileTypeName = "", value = "" } = tag.attributes;
    if (element === "profile")
      profiles.push({ name, typeName: typeName ?? profileTypeName, line: line(), characteristics: [] });
    else if (element === "characteristic") characteristic = { name, text: "", value };
    else if (element === "catalogueLink") links.push(name);
  });
  const addText = (text: string): void => {
    if (characteristic) characteristic.text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", (tag) => {
    depth -= 1;
    const element = localName(tag);
    if (element === "characteristic" && characteristic) {
      profiles
        .at(-1)
        ?.characteristics.push([characteristic.name, characteristic.text.trim() || characteristic.value]);
      characteristic = undefined;
    }
    const profile = element === "profile" && profiles.pop();
    if (profile) report(profile);
  });
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 100);
    throw new NotAnArmyFile(
      /^(unclosed tag|unexpected end)/.test(cause)
        ? `It is cut short at ${place()}. Export or download it again.`
        : `The XML is damaged at ${place()}: ${cause}.`,
    );
  });

  try {
    for (let at = start; at < xml.length; at += STEP_CHARACTERS) {
      parser.write(xml.slice(at, at + STEP_CHARACTERS));
      yield at / xml.length;
    }
    parser.close();
  } catch (error) {
    if (error instanceof NotAnArmyFile) return refused(error.message);
    throw error;
  }
  return root ? read({ kind: root, links }) : refused("The XML holds no roster, catalogue or game system.");
}
