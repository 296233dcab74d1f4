import { expect, test } from "vitest";
import { linkLimit } from "../../../../src/modes/table/play/link-limit";

test.each([
  ["127.0.0.1:4700", "only on this computer"],
  ["localhost", "only on this computer"],
  ["[::1]:4700", "only on this computer"],
  ["192.168.1.20:4700", "only on this network"],
  ["club-laptop.local", "only on this network"],
])("a link to %s opens %s", (host, words) =>
  expect(linkLimit(`http://${host}/#/table/link/1.x`)).toContain(words),
);

test("a link to a public site is fit to send up to 2,000 characters", () => {
  const link = (length) => "https://10.example.org/#/table/link/".padEnd(length, "x");
  expect(linkLimit(link(2000))).toBeNull();
  expect(linkLimit(link(2001))).toContain("2,001 characters");
});
