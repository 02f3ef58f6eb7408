export function expectFinite(value: unknown, what: string) {
  if ([value].flat().some((item) => typeof item === 'number' && !Number.isFinite(item)))
    throw new RangeError(`${what} is ${value}`);
}

/** Our own errors are plain `Error`s that end a sentence. A fault of ours shows as another kind, or as their cause. */
export async function refusing(parse: () => unknown) {
  try {
    await parse();
  } catch (error) {
    const foreign = (each) =>
      each && (each.constructor !== Error ? !/JSON/.test(error.message) : foreign(each.cause));
    if (foreign(error) || !/[.?]$/.test(error.message)) throw error;
  }
}

/** Makes an input of a given size from one unit. */
export const repeated =
  (unit: string, before = '', after = '') =>
  (size: number) =>
    before + unit.repeat(size / unit.length) + after;
