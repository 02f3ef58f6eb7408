// What the whole page takes, wherever the focus is: dropped and pasted files, and the undo keys.
import type { Editor } from './editor.js';

/** These have an undo of their own. */
const TEXT_FIELDS = 'textarea, input:is([type=text], [type=number], [type=search])';

function onKey(event: KeyboardEvent, editor: Editor): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest(`${TEXT_FIELDS}, dialog`)) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

export function listenToPage(editor: Editor, signal: AbortSignal): void {
  function take(event: Event, data: DataTransfer | null): void {
    if (!data?.types.includes('Files')) return;
    // A browser would leave the page for the file.
    event.preventDefault();
    if (event.type === 'drop') editor.addFiles([...data.files]);
    if (event.type === 'paste') editor.addFiles([...data.files], 'unrelated');
  }
  document.addEventListener('dragover', (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  document.addEventListener('keydown', (event) => onKey(event, editor), { signal });
}
