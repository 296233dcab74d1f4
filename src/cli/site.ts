import type { RequestListener } from "node:http";
import type { Readable } from "node:stream";
import sirv from "sirv";

/** sirv reads only this form rightly. For any other, RFC 9110 §14.2 lets a server send the whole file. */
function isPlainRange(range: string): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-([1-9]\d{0,14})?$/.exec(range) ?? [];
  return first !== undefined && Number(first) <= Number(last ?? first);
}

/** Answers with the files in a folder, which may be rebuilt meanwhile. A failure ends only its own request. */
export function siteIn(folder: string): RequestListener {
  const files = sirv(folder, {
    // Looks each file up when it is asked for, and not once at the start.
    dev: true,
    etag: true,
    gzip: true,
    // Files under assets/ have their content's hash in their name.
    setHeaders: (response, path) =>
      response.setHeader(
        "Cache-Control",
        path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      ),
  });
  return (request, response) => {
    if (!isPlainRange(request.headers.range ?? "")) delete request.headers.range;
    response.on("pipe", (file: Readable) => {
      file.on("error", () => response.destroy());
      response.on("close", () => file.destroy());
    });
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}
