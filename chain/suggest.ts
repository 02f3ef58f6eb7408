/** Longer names are compared by their ends, where frame names differ, so that a search stays linear. */
const COMPARED_CHARACTERS = 40;
const QUOTED_CHARACTERS = 120;

/** The edits between two words, where swapping neighbours counts as one (optimal string alignment). */
function editDistance(a: string, b: string): number {
  // The cell [i][j] of the table is the distance between the first i letters of a and the first j of b.
  let twoRowsUp: number[] = [];
  let rowAbove = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const deletion = rowAbove[j] + 1;
      const insertion = row[j - 1] + 1;
      const substitution = rowAbove[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const transposition = isSwapped ? twoRowsUp[j - 2] + 1 : Infinity;
      row[j] = Math.min(deletion, insertion, substitution, transposition);
    }
    twoRowsUp = rowAbove;
    rowAbove = row;
  }
  return rowAbove[b.length];
}

function comparable(name: string): string {
  return name.slice(-COMPARED_CHARACTERS).toLowerCase();
}

/** ` Did you mean "name"?` for the nearest name, or nothing where that takes more than `maxEdits`. */
export function suggest(word: string, names: Iterable<string>, maxEdits = Infinity): string {
  let nearest: string | undefined;
  let fewestEdits = maxEdits + 1;
  for (const name of names) {
    const edits = editDistance(comparable(word), comparable(name));
    if (edits >= fewestEdits) continue;
    nearest = name;
    fewestEdits = edits;
  }
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}

/** A user's text, in quotes and short enough for a message. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return `"${shown}"`;
}
