import { expect, test } from "vitest";
import { addressesOf, announcement } from "../../src/cli/addresses";

const interfaces = () => ({
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wifi: [
    { address: "fe80::1", family: "IPv6", internal: false },
    { address: "192.168.1.20", family: "IPv4", internal: false },
  ],
});
const said = (host, address = host) =>
  announcement(addressesOf(host, { address, port: 8080 }, interfaces)).match(/http:\S+/g);

test("listening on every address, it names one for this machine and one for a phone", () => {
  for (const host of ["0.0.0.0", "::"])
    expect(said(host)).toEqual(["http://127.0.0.1:8080/", "http://192.168.1.20:8080/"]);
});

test("listening on one address, it names only that", () => {
  expect(said("localhost", "::1")).toEqual(["http://localhost:8080/"]);
  expect(said("::1")).toEqual(["http://[::1]:8080/"]);
  expect(said("192.168.1.20")).toEqual(["http://192.168.1.20:8080/"]);
});
