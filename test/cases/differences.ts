const isObject = (value) => typeof value === "object" && value !== null;

function within(expected, actual, tolerance, path) {
  if (typeof expected === "number" && typeof actual === "number" && Math.abs(expected - actual) <= tolerance)
    return [];
  if (isObject(expected) && isObject(actual) && Array.isArray(expected) === Array.isArray(actual)) {
    const keys = new Set([...Object.keys(expected), ...Object.keys(actual)]);
    return [...keys].flatMap((key) => within(expected[key], actual[key], tolerance, `${path}.${key}`));
  }
  return expected === actual
    ? []
    : [`${path}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`];
}

/** Compares each key of `expected`: numbers within the tolerance, and all else equal. */
export const differences = (expected, actual, tolerance) =>
  Object.keys(expected).flatMap((key) => within(expected[key], actual[key], tolerance, key));
