/** Remembers results by text. It starts afresh when full, since scripts can make endless distinct texts. */
export function memo<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    if (!results.has(text)) {
      if (results.size > 500) results.clear();
      results.set(text, compute(text));
    }
    return results.get(text)!;
  };
}
