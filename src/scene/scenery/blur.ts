/** Softens a grid in place, wrapping at its edges. Two box blurs each way come close to a Gaussian. */
export function blur(cells: Float32Array, columns: number, radius: number): Float32Array {
  const spare = new Float32Array(cells.length);
  for (const stride of [1, columns]) {
    smear(cells, spare, stride, radius);
    smear(spare, cells, stride, radius);
  }
  return cells;
}

/** Each mean is had from the one `stride` before it, so memory is read in order whichever way the blur runs. */
function smear(from: Float32Array, to: Float32Array, stride: number, radius: number): void {
  const count = from.length;
  const share = 1 / (2 * radius + 1);
  for (let cell = 0; cell < stride; cell += 1) {
    let sum = 0;
    for (let step = -radius; step <= radius; step += 1)
      sum += from[(cell + step * stride + count) % count] as number;
    to[cell] = sum * share;
  }
  let enters = ((radius + 1) * stride) % count;
  let leaves = count - radius * stride;
  for (let cell = stride; cell < count; cell += 1) {
    to[cell] = (to[cell - stride] as number) + ((from[enters] as number) - (from[leaves] as number)) * share;
    if (++enters === count) enters = 0;
    if (++leaves === count) leaves = 0;
  }
}
