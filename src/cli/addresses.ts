import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** `here` opens the app on this machine, and each of `nearby` on a phone in the same network. */
export type Addresses = { readonly here: string; readonly nearby: readonly string[] };

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Where a server that was asked for `host` can be opened. */
export function addressesOf(
  host: string,
  { address, port }: Pick<AddressInfo, "address" | "port">,
  interfaces = networkInterfaces,
): Addresses {
  const url = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  if (!EVERY_ADDRESS.includes(address))
    return { here: url(host), nearby: /^(127\.|::1$)/.test(address) ? [] : [url(address)] };
  const nearby = Object.values(interfaces())
    .flatMap((given) => given ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return { here: url("127.0.0.1"), nearby: nearby.map((each) => url(each.address)) };
}

export const announcement = ({ here, nearby }: Addresses): string =>
  [
    `Fall of Shot is at ${here} (Ctrl+C stops it)`,
    ...nearby.filter((url) => url !== here).map((url) => `On a phone in the same network, open ${url}`),
  ].join("\n");
