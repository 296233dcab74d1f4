import { lensOf } from "../../src/scene/camera/lens";
import { fittedToTable, overheadView, project } from "../../src/table/viewpoint";
import { button, FARM, press } from "./player";
import { atRest } from "./webgl-probe";

/** Where a point of the table is on the screen, when the whole table is fitted to the view from this viewpoint. */
export async function pixelOf(page, viewpoint, size, point) {
  const box = await page.getByRole("application").boundingBox();
  const { x, y } = lensOf(fittedToTable(viewpoint, size, box.width / box.height), box).toScreen(
    point,
    point.z,
  );
  return { x: box.x + x, y: box.y + y };
}

/** Where points of the table are on the screen, once the camera is overhead. */
export async function fromAbove(page, ...points) {
  if (await button(page, "Views").isVisible()) await press(page, "Views");
  await press(page, "Overhead");
  await atRest(page);
  const box = await page.getByRole("application").boundingBox();
  const { viewpoint } = lensOf(overheadView(FARM.size), box);
  return points.map(([x, y]) => {
    const seen = project(viewpoint, { x, y, z: 0 });
    return { x: box.x + ((1 + seen.x) * box.width) / 2, y: box.y + (box.height - seen.y * box.width) / 2 };
  });
}

export async function dragFinger(page, start, ...path) {
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ["touchStart", start],
    ...path.map((point) => ["touchMove", point]),
    ["touchEnd"],
  ])
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
}

export async function dragMouse(page, start, end) {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}
