import type { FeatureContext } from '../../core/feature.js';
import type { Status } from '../../core/status.js';
import { announce } from '../../dom/events.js';
import { perOwner } from '../../dom/per-owner.js';
import type { TextSettings } from '../attributes.js';
import type { Arrival } from './arrivals/arrival.js';
import { ICON } from './passages.js';
import { Reveal } from './reveal.js';
import type { Script } from './script.js';

/** In milliseconds. While frames come, the next one is sooner than the timer. */
const TIMER_DELAY = 50;
const MAX_TIMEOUT = 2 ** 31 - 1;

const typists = new WeakMap<Element, Typist>();

/** The core's observers have a margin, and a reveal must wait until it can be seen. */
const viewObserverOf = perOwner(
  ({ defaultView }: Document) =>
    new (defaultView ?? window).IntersectionObserver((entries) => {
      for (const entry of entries) typists.get(entry.target)!.viewChanged(entry);
    }),
);

let forcedColors: MediaQueryList | undefined;

/** Runs an element's reveal: it starts it, follows the clock, and fires its events. */
export class Typist {
  /** Absent without a good `reveal`. */
  reveal?: Reveal;
  readonly #context: FeatureContext;
  readonly #status: Status;
  /** What the reveal was last given. */
  #given: unknown[] = [];
  /** `time` has been set, and the reveal has yet to go there. */
  #mustSeek: boolean;
  #observer?: IntersectionObserver;
  #inView = false;
  #timer?: number;

  constructor(context: FeatureContext, status: Status) {
    this.#context = context;
    this.#status = status;
    this.#mustSeek = context.settings.time !== undefined;
    typists.set(context.host, this);
  }

  get typing(): boolean {
    return !!this.reveal?.unfinished && !this.reveal.waiting;
  }

  /** A `reveal` that is taken off and put back starts again. */
  attributeChanged(): void {
    if (!this.#rate) this.reveal = undefined;
  }

  seeked(): void {
    this.#mustSeek = this.#context.settings.time !== undefined;
    if (!this.#mustSeek && this.typing) this.reveal!.rewind();
  }

  update(script: Script, { duration }: Arrival): void {
    const rate = this.#rate;
    if (!rate) return this.#sync();
    const { clock } = this.#context;
    this.reveal ??= this.#createReveal();
    const { reveal } = this;
    const given = [reveal, script, rate, duration];
    if (given.some((value, i) => value !== this.#given[i])) {
      this.#given = given;
      reveal.update(script, { rate, duration }, clock.currentTime);
      this.#mustSeek ||= clock.pinned;
    }
    if (this.#mustSeek) reveal.seek(clock.currentTime);
    this.#mustSeek = false;
    this.#advance();
  }

  /** `isPlain`: the real text shows, since no picture can. */
  presented({ isDrawn = false, isPlain = false }): void {
    const { reveal } = this;
    const context = this.#context;
    if (!reveal?.unfinished) return;
    const canStart = this.#inView && !context.hidden;
    if (isPlain || this.#isStill) {
      if (canStart || !reveal.waiting) reveal.finish();
    } else if (reveal.waiting && canStart && isDrawn) {
      reveal.start(context.clock.currentTime);
      context.redraw();
    }
    this.#advance();
  }

  finish(): void {
    this.reveal?.finish();
    this.#sync();
  }

  viewChanged({ isIntersecting }: IntersectionObserverEntry): void {
    this.#inView = isIntersecting && !!this.#observer;
    if (this.#inView && this.reveal?.waiting) this.#context.redraw();
  }

  disconnect(): void {
    clearTimeout(this.#timer);
    this.#unobserve();
  }

  get #rate(): number | undefined {
    return (this.#context.settings as TextSettings).reveal;
  }

  /** All of the text shows from the start. */
  get #isStill(): boolean {
    forcedColors ??= matchMedia('(forced-colors: active)');
    return this.#context.clock.reduced || forcedColors.matches;
  }

  #createReveal(): Reveal {
    const context = this.#context;
    const { host } = context;
    return new Reveal({
      letterCame: ({ text }) => announce(host, 'fx-letter', text === ICON ? '' : text),
      ended() {
        announce(host, 'fx-reveal-end');
        context.redraw();
      },
    });
  }

  #advance(): void {
    if (this.typing && this.#isStill) this.reveal!.finish();
    if (this.typing) this.reveal!.advance(this.#context.clock.currentTime);
    this.#sync();
  }

  /** Brings the state, the observer and the timer in line with the reveal. */
  #sync(): void {
    const context = this.#context;
    const { clock, host } = context;
    const unfinished = !!this.reveal?.unfinished;
    this.#status.toggle('revealing', unfinished && !this.#isStill);
    if (!host.isConnected) return;
    if (unfinished) this.#observe();
    else this.#unobserve();

    clearTimeout(this.#timer);
    if (!this.typing) return;
    context.observePlayState();
    if (!clock.running) return;
    // Out of view no frame comes, and the page still waits for the events.
    const wait = Math.min(this.reveal!.nextTime - clock.currentTime + TIMER_DELAY, MAX_TIMEOUT);
    this.#timer = setTimeout(() => this.#advance(), wait);
  }

  #observe(): void {
    if (this.#observer) return;
    const { host } = this.#context;
    this.#observer = viewObserverOf(host.ownerDocument);
    this.#observer.observe(host);
  }

  #unobserve(): void {
    this.#observer?.unobserve(this.#context.host);
    this.#observer = undefined;
    this.#inView = false;
  }
}
