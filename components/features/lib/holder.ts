/** Holds animations for `--fx-play-state: paused`, and lets those go on that it has held. */
export class Holder {
  readonly #held = new WeakSet<Animation>();

  /** It calls the browser's own methods, which a played chain's Animation wraps. */
  follow(animation: Animation, { paused }: { paused: boolean }): void {
    const { playState } = animation;
    if (paused && playState === 'running') {
      this.#held.add(animation);
      Animation.prototype.pause.call(animation);
      // Setting the time completes the pause now, and not a frame later.
      Reflect.set(Animation.prototype, 'currentTime', animation.currentTime ?? 0, animation);
    } else if (!paused && this.#held.delete(animation) && playState === 'paused') {
      Animation.prototype.play.call(animation);
    }
  }

  /** A script has paused the animation itself. */
  forget(animation: Animation): void {
    this.#held.delete(animation);
  }
}
