/** Softens a grid in place, wrapping at its edges. Two box blurs each way come close to a Gaussian. */
export function blur(cells: Float32Array, columns: number, radius: number): Float32Array {
  const turned = new Float32Array(cells.length);
  for (let pass = 0; pass < 2; pass += 1) {
    smearAndTranspose(cells, turned, columns, radius);
    smearAndTranspose(turned, cells, cells.length / columns, radius);
  }
  return cells;
}

function smearAndTranspose(from: Float32Array, to: Float32Array, columns: number, radius: number): void {
  const rows = from.length / columns;
  const share = 1 / (2 * radius + 1);
  for (let row = 0; row < rows; row += 1) {
    const start = row * columns;
    let sum = 0;
    for (let step = -radius; step <= radius; step += 1)
      sum += from[start + ((step + columns) % columns)] as number;
    for (let column = 0, enters = radius, leaves = columns - radius; column < columns; column += 1) {
      to[column * rows + row] = sum * share;
      if (++enters >= columns) enters -= columns;
      if (leaves >= columns) leaves -= columns;
      sum += (from[start + enters] as number) - (from[start + leaves++] as number);
    }
  }
}
