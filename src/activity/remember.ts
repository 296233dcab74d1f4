/** Repeats its last answer while the arguments are the same objects, so that parts of a Stage keep their identity. */
export function rememberLast<Args extends readonly unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { readonly args: Args; readonly result: Result } | undefined;
  return (...args) => {
    const same = last?.args.length === args.length && last.args.every((arg, at) => Object.is(arg, args[at]));
    if (!last || !same) last = { args, result: compute(...args) };
    return last.result;
  };
}
