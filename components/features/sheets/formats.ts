// The sheet formats that have been imported, by any copy of the library.
import { loadPart } from '../../../chain/parts.js';
import { shared } from '../../../chain/shared.js';
import type { SheetFormat, SheetFormats } from '../../../sources/sheet-format.js';

const { formats, listeners } = shared('sheets', () => ({
  formats: new Map<string, SheetFormat>(),
  listeners: new Set<() => void>(),
}));

export const sheetFormats: SheetFormats = {
  async get(name) {
    if (!formats.has(name)) await loadPart(`sheets/${name}`);
    return formats.get(name);
  },
};

export function addSheetFormat(format: SheetFormat): void {
  if (formats.has(format.name)) return;
  formats.set(format.name, format);
  for (const listener of listeners) listener();
}

/** Calls back when a format arrives, until the function that it returns is called. */
export function onSheetFormat(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
