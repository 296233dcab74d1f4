import * as z from "zod/mini";
import { formatOf } from "../formats/format";
import { type DocumentKind, documentOf, useDocument } from "../platform/document";
import { CENTIMETRES, INCHES, type Lengths } from "../table/lengths";

/** It changes only how lengths are shown and typed. Whatever else is stored stays in inches. */
export const UNITS: DocumentKind<{ readonly name: Lengths["name"] }> = {
  key: "units",
  title: "choice of units",
  format: formatOf("units", 1, z.object({ name: z.enum([INCHES.name, CENTIMETRES.name]) })),
  empty: () => ({ name: INCHES.name }),
  inBackup: true,
};

export const lengthsOf = ({ name }: Pick<Lengths, "name">): Lengths =>
  name === CENTIMETRES.name ? CENTIMETRES : INCHES;

export const useLengths = (): Lengths => lengthsOf(useDocument(documentOf(UNITS)).value);
