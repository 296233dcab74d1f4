/** The longest message that Discord takes. */
const SAFE_LENGTH = 2000;

const THIS_DEVICE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const THIS_NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[c-e].*|.+\.(local|lan)|[^.:]+)$/;

/** Why a link may not open for the person that it is sent to, or null if it will. */
export function linkLimit(link: string): string | null {
  const { hostname } = new URL(link);
  if (THIS_DEVICE.test(hostname))
    return "This link opens only on this computer, which is serving the app. Send the file instead.";
  if (THIS_NETWORK.test(hostname))
    return "This link opens only on this network. To anyone else, send the file.";
  if (link.length <= SAFE_LENGTH) return null;
  return `This link has ${link.length.toLocaleString("en")} characters, and Discord and some other programs stop at 2,000. The file is safer.`;
}
