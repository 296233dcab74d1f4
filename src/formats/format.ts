import type * as z from "zod/mini";
import { checked, checkedHeader } from "./checked";
import type { Reading } from "./reading";

/** How a value is stored. Whatever `write` gives, `read` takes, as it does every earlier version. */
export type Format<T> = {
  readonly version: number;
  read(stored: unknown): Reading<T>;
  /** Plain JSON data. */
  write(value: T): object;
};

/** A value's own keys, after the header that every file and document of ours has. */
export function formatOf<T extends object>(
  name: string,
  version: number,
  schema: z.ZodMiniType<T>,
): Format<T> {
  const format = `fall-of-shot/${name}`;
  return {
    version,
    read(stored) {
      const header = checkedHeader(stored, format, version);
      return header.ok ? checked(schema, stored) : header;
    },
    write: (value) => ({ format, version, ...value }),
  };
}
