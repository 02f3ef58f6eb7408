const CONTROL_METHODS = ['play', 'pause', 'reverse', 'finish', 'cancel', 'updatePlaybackRate'];
const CONTROL_PROPERTIES = ['currentTime', 'startTime', 'playbackRate'];

/** Calls back when a script controls an animation: no event says that one was restarted or moved. */
export function observeControl(animation: Animation, onControl: (name: string) => void): void {
  for (const name of [...CONTROL_METHODS, ...CONTROL_PROPERTIES]) {
    const inherited = Object.getOwnPropertyDescriptor(Animation.prototype, name)!;
    const key = inherited.set ? 'set' : 'value';
    const control = (...args: unknown[]): void => {
      Reflect.apply(inherited[key], animation, args);
      onControl(name);
    };
    Object.defineProperty(animation, name, { ...inherited, [key]: control });
  }
}

export function progressOf({ effect }: Animation): number | undefined {
  return effect?.getComputedTiming().progress ?? undefined;
}

export function isEndless({ effect }: Animation): boolean {
  return effect?.getComputedTiming().endTime === Infinity;
}

export function jumpToEnd(animation: Animation): void {
  // `finish()` throws on an endless animation.
  if (isEndless(animation)) animation.effect!.updateTiming({ iterations: 1 });
  animation.finish();
}
