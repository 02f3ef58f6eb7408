interface Known<T> {
  first?: CSSRule;
  count: number;
  value: T;
}

/**
 * Remembers what `read` finds in a stylesheet, until a script edits that: which changes its first rule,
 * or their number. A sheet from another origin gives `unreadable`.
 */
export function perSheet<T>(
  read: (rules: CSSRuleList) => T,
  unreadable: T,
): (sheet: CSSStyleSheet) => T {
  const known = new WeakMap<CSSStyleSheet, Known<T>>();
  return (sheet) => {
    try {
      const { 0: first, length: count } = sheet.cssRules;
      const old = known.get(sheet);
      if (old?.count === count && old.first === first) return old.value;
      const value = read(sheet.cssRules);
      known.set(sheet, { first, count, value });
      return value;
    } catch {
      return unreadable;
    }
  };
}
