// `clock`: elements that give the same name share one time.
import { Clock } from '../../core/clock.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { type Member, SharedTimeline, timelines } from './shared-timeline.js';

class SharedClock extends Clock implements Feature, Member {
  readonly clock = this;
  protected override timeline = new SharedTimeline();
  readonly #context: FeatureContext;
  /** The timeline's name, if others may share it. */
  #name = '';
  #connected = false;
  #wasPinned = false;

  constructor(context: FeatureContext) {
    super(context.host, context.settings, context);
    this.#context = context;
    this.timeline.members.add(this);
    this.takeOver(context.clock);
  }

  get pausesAll(): boolean {
    return super.paused;
  }

  override get paused(): boolean {
    return super.paused || this.timeline.paused;
  }

  override get running(): boolean {
    return !this.#holds && !this.timeline.isHeldByOthers(this);
  }

  override get shared(): boolean {
    return !!this.#name;
  }

  override get currentTime(): number {
    return this.#isMember ? super.currentTime : this.timeline.peek(performance.now());
  }

  hostConnected(): void {
    this.#connected = true;
    this.#join();
    this.#updateHold();
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#leave();
  }

  attributeChanged(name: string): void {
    if (name !== 'clock' || !this.#connected) return;
    this.#leave();
    this.#join();
  }

  beforeUpdate(): void {
    if (!this.#connected) return;
    this.#updateHold();
    if (this.shared && this.pinned && !this.#wasPinned) this.seek();
    this.#wasPinned = this.pinned;
  }

  override seek(): void {
    if (!this.#isMember) {
      // Out of the document, an element sets no time but its own.
      this.timeline = new SharedTimeline();
      this.timeline.members.add(this);
      this.#name = '';
    }
    this.timeline.seek(this.settings.time ?? 0);
  }

  override startTimeFor(time: number): number {
    return this.timeline.startTimeFor(time);
  }

  onSeek(): void {
    this.#context.invalidate('time');
  }

  onPauseChange(): void {
    this.#context.invalidate('host');
  }

  get #holds(): boolean {
    return this.pausesAll || this.reduced;
  }

  get #isMember(): boolean {
    return this.timeline.members.has(this);
  }

  #updateHold(): void {
    if (this.shared && this.#holds) this.timeline.hold(this);
    else this.timeline.release(this);
  }

  #join(): void {
    const name = this.host.getAttribute('clock')?.trim() ?? '';
    const old = this.timeline;
    const others = timelines.get(name);
    // A timeline with another name stays with the elements that still give that name.
    const mayKeep = !this.#name || name === this.#name;
    this.timeline = others ?? (mayKeep ? old : new SharedTimeline());
    this.timeline.members.add(this);
    this.#name = name;
    if (name) timelines.set(name, this.timeline);
    if (this.timeline === old) return;

    this.#wasPinned = false;
    if (!others) this.timeline.set(old.peek(performance.now()));
    else if (others.started || this.settings.time === undefined) this.onSeek();
    else this.seek();
  }

  #leave(): void {
    if (!this.shared || !this.timeline.members.delete(this)) return;
    this.timeline.release(this);
    if (!this.timeline.members.size) timelines.delete(this.#name);
  }
}

export default {
  name: 'shared-clock',
  create: (context) => new SharedClock(context),
} satisfies FeatureDefinition;
