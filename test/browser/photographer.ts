import { tableStage } from "../../src/activity/table-stage";
import { OPENING_TABLE } from "../../src/systems/opening-table";
import { project } from "../../src/table/viewpoint";
import { atRest, probeWebGl } from "./webgl-probe";

export const TABLE = OPENING_TABLE;
export const STAGE = tableStage(TABLE);

const { width, depth } = TABLE.size;
export const CORNERS = [
  { x: 0, y: 0 },
  { x: width, y: 0 },
  { x: width, y: depth },
  { x: 0, y: depth },
];

/** Standing back from the near edge and a little to the left, with every corner in view. */
const EYE = { eye: { x: 30, y: -41, z: 39 }, lookAt: { x: 34, y: 18, z: 0 }, fieldOfView: 70 };

/** Our own 3D table as a PNG, by way of the projector's window, and the pixel at which it shows any point. */
export async function photographTable(page, url = "") {
  await probeWebGl(page);
  const stage = { ...STAGE, view: { key: "photograph", viewpoint: EYE } };
  // As a host does, this answers the projector once it is listening.
  await page.addInitScript(
    (screen) => {
      window.host = new BroadcastChannel("fall-of-shot/projector");
      host.onmessage = ({ data }) =>
        data.type === "hello" && host.postMessage({ type: "screen", host: "", screen });
    },
    { stage, caption: { heading: "", text: "", progress: "" }, tray: {}, scoreboard: null },
  );
  await page.goto(`${url}#/club/projector`);
  await page.addStyleTag({ content: ".caption, .over-table, .view-bar { display: none !important }" });
  await atRest(page);
  const box = await page.locator(".table-scene").boundingBox();
  const pixelOf = (point) => {
    const { x, y } = project(EYE, { ...point, z: 0 });
    return { x: ((1 + x) * box.width) / 2, y: (box.height - y * box.width) / 2 };
  };
  return { png: await page.screenshot({ clip: box }), frame: box, pixelOf };
}
