const MAX_RESULTS = 500;

/** Remembers results by text. It starts afresh when full, since scripts can make endless distinct texts. */
export function memo<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    if (!results.has(text)) {
      if (results.size > MAX_RESULTS) results.clear();
      results.set(text, compute(text));
    }
    return results.get(text)!;
  };
}
