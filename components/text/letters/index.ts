// `letters`, `--fx-letters` and `reveal`: letters that move, and text that types itself out.
import type { Outcome } from '../../../renderer/display/surface.js';
import type { Arranger } from '../../../sources/group/content-reader.js';
import type { Ruler } from '../../../sources/group/ruler.js';
import type { Item, Part } from '../../../sources/group/stack.js';
import type { ContentSource } from '../../content/content-source.js';
import { coreOf } from '../../core/core.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { isPrinting, observePrinting } from '../../features/lib/printing.js';
import { LETTERS_PROPERTY, type TextSettings } from '../attributes.js';
import { arrange } from './arrange.js';
import type { Arrival } from './arrivals/arrival.js';
import { ARRIVALS, AT_ONCE } from './arrivals/index.js';
import { areSame, PassageReader } from './passages.js';
import { type Direction, Poser } from './poser.js';
import type { Reveal } from './reveal.js';
import { Script } from './script.js';
import { Typist } from './typist.js';

const MUTATIONS = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['class', 'style', 'hidden', 'data-fx-pause', 'data-fx-speed'],
};

export class Letters implements Feature, Arranger, Direction {
  readonly #context: FeatureContext;
  readonly #typist: Typist;
  readonly #mutations = new MutationObserver((records) => this.#onMutations(records));
  #script = new Script([]);
  /** The content, or what it inherits, may have changed since the script was read. */
  #stale = true;
  #inheritedMotions?: string;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#typist = new Typist(context, coreOf(context.host)!.status);
    this.#mutations.observe(context.host, MUTATIONS);
  }

  /** A reveal keeps its picture when it has ended, so that the next text never shows whole first. */
  get active(): boolean {
    return !this.#context.clock.reduced && (this.#script.moves || !!this.reveal);
  }

  get moving(): boolean {
    return this.#context.clock.running && (this.#script.moves || this.#typist.typing);
  }

  get isAtRest(): boolean {
    if (this.#context.clock.reduced || isPrinting()) return true;
    return !(this.#script.moves || this.reveal?.unfinished);
  }

  get reveal(): Reveal | undefined {
    return this.#typist.reveal;
  }

  timeAt(now: number): number {
    return this.#context.clock.read(now);
  }

  finishReveal(): void {
    this.#onMutations(this.#mutations.takeRecords());
    this.#update();
    this.#typist.finish();
  }

  attributeChanged(name: string): void {
    if (name === 'letters') this.#stale = true;
    if (name === 'reveal-letters') this.#source?.invalidate();
    if (name === 'reveal') this.#typist.attributeChanged();
  }

  hostConnected(): void {
    observePrinting(this.#context.host.ownerDocument);
    this.#stale = true;
  }

  hostDisconnected(): void {
    this.#typist.disconnect();
  }

  hostUpdate(): void {
    this.#update();
  }

  seeked(): void {
    this.#typist.seeked();
    this.#update();
  }

  restyled(): void {
    this.#stale = true;
    this.#update();
  }

  refresh(): boolean {
    const inherited = this.#context.style.get(LETTERS_PROPERTY);
    this.#stale ||= inherited !== this.#inheritedMotions;
    this.#inheritedMotions = inherited;
    this.#onMutations(this.#mutations.takeRecords());
    if (this.#stale) this.#update();
    this.#source!.arranger = this.active ? this : undefined;
    return false;
  }

  beginReading(): void {
    this.#stale = true;
    this.#update();
  }

  partsOf(items: Item[], ruler: Ruler): Part[] {
    return arrange(items, this.#script, new Poser(this, this.#arrival, this.#source!.grid), ruler);
  }

  presented(outcome?: Outcome): void {
    this.#typist.presented({
      // While the browser paints new text, the old picture stands in.
      isDrawn: !!outcome && !this.#source?.pending,
      isPlain: !!(outcome?.fallback || this.#source?.problem),
    });
  }

  failed(): void {
    this.#typist.finish();
    this.#source?.uncover();
  }

  get #source(): ContentSource | undefined {
    return this.#context.source as ContentSource | undefined;
  }

  get #arrival(): Arrival {
    const { revealLetters } = this.#context.settings as TextSettings;
    return revealLetters ? ARRIVALS[revealLetters] : AT_ONCE;
  }

  #onMutations(records: MutationRecord[]): void {
    const { host } = this.#context;
    // The view hears the host's own style, which a game may set in every frame.
    if (records.every(({ type, target }) => type === 'attributes' && target === host)) return;
    this.#stale = true;
    this.#update();
  }

  #update(): void {
    if (this.#stale) this.#readScript();
    this.#typist.update(this.#script, this.#arrival);
  }

  #readScript(): void {
    const context = this.#context;
    const { passages, problems } = new PassageReader(context.host);
    this.#stale = false;
    if (!areSame(passages, this.#script.passages)) {
      this.#script = new Script(passages);
      this.#source?.invalidate();
      context.redraw();
    }
    context.problems.set('motions', ...problems, ...this.#script.problems);
  }
}

export default {
  name: 'letters',
  create: (context) => new Letters(context),
} satisfies FeatureDefinition;
