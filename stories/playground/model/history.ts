const MAX_UNDOS = 200;

export interface History<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
  /** What made the present, while more of the same may follow: a drag, or typing in one field. */
  readonly gesture?: string;
}

export function startHistory<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** The changes of one gesture are undone together. */
export function record<T>(history: History<T>, present: T, gesture?: string): History<T> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.present].slice(-MAX_UNDOS);
  return { past, present, future: [], gesture };
}

export function endGesture<T>(history: History<T>): History<T> {
  return { ...history, gesture: undefined };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (!past.length) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (!future.length) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
