/** Longer names are compared by their ends, where frame names differ, so that a search stays linear. */
const COMPARED = 40;

/** Edits between two words; swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  let before: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
          ? before[j - 2] + 1
          : Infinity;
      row[j] = Math.min(
        above[j] + 1,
        row[j - 1] + 1,
        above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        swap,
      );
    }
    [before, above] = [above, row];
  }
  return above[b.length];
}

/** ` Did you mean "name"?` for the nearest name, or nothing where it takes more than `most` edits. */
export function suggest(word: string, names: Iterable<string>, most = Infinity): string {
  const fold = (text: string): string => text.slice(-COMPARED).toLowerCase();
  let hint = '';
  for (const name of names) {
    const edits = distance(fold(word), fold(name));
    if (edits <= most) [hint, most] = [` Did you mean "${name}"?`, edits - 1];
  }
  return hint;
}

/** A user's text, in quotes and short enough for a message. */
export function quote(text: string): string {
  return `"${text.length > 120 ? `${text.slice(0, 120)}…` : text}"`;
}
