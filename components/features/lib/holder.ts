/** By the browser's own setter, which a played chain's Animation wraps. */
function setQuietly(animation: Animation, property: string, value: number): void {
  Reflect.set(Animation.prototype, property, value, animation);
}

/** With `play()`, WebKitGTK 2.50 sometimes counts the pause as time that has been played. */
function resume(animation: Animation): void {
  const { timeline, currentTime, playbackRate } = animation;
  const now = timeline?.currentTime;
  if (typeof now !== 'number' || !playbackRate) Animation.prototype.play.call(animation);
  else setQuietly(animation, 'startTime', now - Number(currentTime) / playbackRate);
}

/** Holds animations for `--fx-play-state: paused`, and lets those go on that it has held. */
export class Holder {
  readonly #held = new WeakSet<Animation>();

  follow(animation: Animation, { paused }: { paused: boolean }): void {
    const { playState } = animation;
    if (paused && playState === 'running') {
      this.#held.add(animation);
      Animation.prototype.pause.call(animation);
      // Setting the time completes the pause now, and not a frame later.
      setQuietly(animation, 'currentTime', Number(animation.currentTime));
    } else if (!paused && this.#held.delete(animation) && playState === 'paused') {
      resume(animation);
    }
  }

  /** A script has paused the animation itself. */
  forget(animation: Animation): void {
    this.#held.delete(animation);
  }
}
