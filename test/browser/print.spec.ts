import { inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const times = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
  a * g + b * i,
  a * h + b * j,
  c * g + d * i,
  c * h + d * j,
  e * g + f * i + k,
  e * h + f * j + l,
];

/** The width and height, in inches, of every stroked path and rectangle in one page's drawing commands. */
function outlinesIn(commands) {
  const outlines = [];
  const matrices = [[1, 0, 0, 1, 0, 0]];
  let points = [];
  const reach = (x, y) => points.push(times([1, 0, 0, 1, x, y], matrices.at(-1)).slice(4));
  for (const [, operands, operator] of commands.matchAll(/((?:-?[\d.]+\s+)*)([A-Za-z*]+)\s/g)) {
    const numbers = operands.trim().split(/\s+/).map(Number);
    if (operator === "q") matrices.push(matrices.at(-1));
    else if (operator === "Q") matrices.pop();
    else if (operator === "cm") matrices.push(times(numbers, matrices.pop()));
    else if ("mlc".includes(operator)) reach(...numbers.slice(-2));
    else if (operator === "re") {
      reach(numbers[0], numbers[1]);
      reach(numbers[0] + numbers[2], numbers[1] + numbers[3]);
    } else if (operator !== "h") {
      const span = (axis) =>
        (Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]))) / 72;
      if (operator === "S") outlines.push([span(0), span(1)]);
      points = [];
    }
  }
  return outlines;
}

const outlinesOf = (pdf) =>
  [...pdf.toString("latin1").matchAll(/stream\r?\n(x.*?)endstream/gs)]
    .map(([, packed]) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1"))
    .filter((content) => / cm\s/.test(content))
    .flatMap(outlinesIn);

for (const format of ["A4", "Letter"]) {
  test(`templates print at true size on ${format}`, async ({ page }) => {
    await page.goto("#/print");
    await expect(page.getByRole("status")).toHaveText("7 sheets");
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(7);
    const outlines = outlinesOf(pdf);
    const measuring = (inches, within) =>
      outlines.filter((sides) => sides.every((side) => Math.abs(side - inches) < within));
    expect(measuring(3, 0.005)).toHaveLength(1);
    expect(measuring(5, 0.005)).toHaveLength(1);
    // The check square is an inch to the outside of its line.
    expect(measuring(1 - 1 / 96, 0.005)).toHaveLength(7);
  });
}
