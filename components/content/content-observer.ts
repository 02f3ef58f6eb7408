import type { Drawing } from '../../sources/group/drawing.js';
import { generatedStyles } from '../../sources/group/flat-tree.js';
import { VideoImage } from '../../sources/media.js';
import {
  animatedProperties,
  type AnimationListener,
  observeAnimations,
  unobserveAnimations,
} from '../css/animation-observer.js';
import { batched } from '../dom/batch.js';
import { ancestry } from '../dom/flat-tree.js';
import { BoxObserver } from './box-observer.js';
import { type Change, changeOfMutation, changeOfProperties, type Position } from './changes.js';
import { isOurs } from './members.js';
import { awaitDefinition, observePage, type PageListener, unobservePage } from './page-observer.js';

export interface ContentListener {
  layoutChanged(): void;
  textChanged(): void;
  poseChanged(element: Element): void;
  /** Only a video's pixels have changed, or an animation runs. */
  frameWanted(): void;
  selectionChanged(): void;
}

/** After each of these inside it, content may match other selectors or have other pictures. */
const EVENTS = [
  ...['pointerover', 'pointerout', 'pointerdown', 'pointerup', 'keydown', 'keyup'],
  ...['focusin', 'focusout', 'input', 'change', 'toggle', 'scroll', 'slotchange'],
  ...['fx-load', 'load', 'error', 'loadeddata', 'resize', 'seeked', 'play'],
  ...['transitionrun', 'animationstart'],
];
const MUTATIONS = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
/** Every keyframe has these, beside its properties. */
const KEYFRAME_FIELDS = ['offset', 'computedOffset', 'easing', 'composite'];

/** An animation that changes the content, and the time at which it was last drawn. */
interface Followed {
  target: Element;
  change: Change;
  time?: unknown;
}

const checkGeneratedSoon = batched<ContentObserver>((observers) => {
  for (const observer of observers) observer.checkGenerated();
});

/** Hears the changes of an element's content, from when it is made until it is disconnected. */
export class ContentObserver implements PageListener {
  readonly #host: Element;
  readonly #probe: Element;
  readonly #listener: ContentListener;
  readonly #around: Element[];
  readonly #mutations = new MutationObserver((records) => this.#onMutations(records));
  readonly #animations = new Map<Animation, Followed>();
  /** The host, the block of its lines, and the shadow roots and slotted elements outside its tree. */
  #roots = new Set<Node>();
  readonly #boxes: BoxObserver;
  /** Of its latest drawing. */
  #size = 0;
  #generates = false;
  readonly #ending = new AbortController();
  /** What it observes of one drawing: each stops that. */
  #unobservers: (() => void)[] = [];

  constructor(host: Element, probe: Element, listener: ContentListener) {
    this.#host = host;
    this.#probe = probe;
    this.#listener = listener;
    this.#around = ancestry(host).slice(1);
    const { signal } = this.#ending;
    probe.addEventListener('transitionrun', this, { signal });
    this.#boxes = new BoxObserver(host, this.#around, () => this.restyled());
    this.#observeRoots([]);
    observePage(this, host);
    for (const element of [host, ...this.#around]) this.#follow(element.getAnimations());
  }

  get size(): number {
    return this.#size + 1;
  }

  /** An animation of the content is running, so the next frame will differ. */
  get animating(): boolean {
    return [...this.#animations.keys()].some(({ playState }) => playState === 'running');
  }

  disconnect(): void {
    this.#ending.abort();
    this.#mutations.disconnect();
    this.#boxes.disconnect();
    unobservePage(this);
    for (const unobserve of this.#unobservers) unobserve();
  }

  /** Tells of all that has changed and has not been told yet. */
  flush(): void {
    this.#onMutations(this.#mutations.takeRecords());
    for (const [animation, followed] of this.#animations) {
      const { playState, currentTime } = animation;
      if (currentTime !== followed.time) this.#report(followed.change, followed.target);
      followed.time = currentTime;
      const hasEnded = playState === 'idle' || playState === 'finished';
      if (hasEnded || !this.#isRelevant(followed.target)) this.#animations.delete(animation);
    }
  }

  /** Follows what a drawing has found in the content. */
  observeDrawing(drawing: Drawing): void {
    const { hosts, media, slotted, displayed } = drawing;
    const listener = this.#listener;
    this.#size = displayed.size;
    this.#generates = drawing.generates;
    this.#boxes.observeContent(displayed);
    for (const unobserve of this.#unobservers.splice(0)) unobserve();
    for (const image of media) {
      if (!(image instanceof VideoImage)) continue;
      const onFrame = (): void =>
        drawing.holdsVideoFrame ? listener.textChanged() : listener.frameWanted();
      this.#unobservers.push(image.observe(onFrame));
    }
    if (drawing.followsScrolling) this.#observeScrolling();
    for (const element of hosts) this.#observeCustomElement(element);
    this.#observeRoots([
      ...hosts.flatMap((element) => (isOurs(element) ? [] : (element.shadowRoot ?? []))),
      ...slotted.filter((node) => !this.#host.contains(node)),
    ]);
    if (!this.#host.firstElementChild && !this.#generates) return;
    for (const root of new Set([this.#host, ...this.#roots])) {
      this.#follow((root as Element).getAnimations?.({ subtree: true }) ?? []);
    }
  }

  handleEvent(event: Event): void {
    const { type } = event;
    const target = event.target as Element;
    if (target === this.#probe) {
      this.restyled();
    } else if (type === 'transitionrun' || type === 'animationstart') {
      this.#follow(target.getAnimations({ subtree: true }));
    } else {
      this.stateChanged();
    }
  }

  restyled(): void {
    this.#listener.layoutChanged();
  }

  /** The probe hears all that bare text can take from a state, but not a `::before` or an `::after`. */
  stateChanged(): void {
    if (this.#host.firstElementChild || this.#generates) return this.restyled();
    // Firefox 153 and WebKitGTK 2.50 match `:hover` only after its events.
    checkGeneratedSoon(this);
  }

  checkGenerated(): void {
    if (!this.#ending.signal.aborted && generatedStyles(this.#host).length) this.restyled();
  }

  mutated(record: MutationRecord): void {
    this.#onMutations([record]);
  }

  animationStarted(element: Element): void {
    this.#follow(element.getAnimations());
  }

  selectionChanged(): void {
    this.#listener.selectionChanged();
  }

  /** Observes the host and these, and lets go of all others. */
  #observeRoots(others: Node[]): void {
    const old = this.#roots;
    const roots = new Set([this.#boxes.lineBlock ?? this.#host, ...others]);
    if (roots.size === old.size && [...roots].every((root) => old.has(root))) return;
    const { signal } = this.#ending;
    this.#roots = roots;
    this.#onMutations(this.#mutations.takeRecords());
    this.#mutations.disconnect();
    for (const root of old) for (const type of EVENTS) root.removeEventListener(type, this, true);
    for (const root of roots) {
      this.#mutations.observe(root, MUTATIONS);
      for (const type of EVENTS) root.addEventListener(type, this, { capture: true, signal });
    }
  }

  #observeScrolling(): void {
    const page = this.#host.ownerDocument;
    page.addEventListener('scroll', this, true);
    this.#unobservers.push(() => page.removeEventListener('scroll', this, true));
  }

  #observeCustomElement(element: Element): void {
    if (isOurs(element)) {
      // Our own elements tell when a script animates them, as no others do.
      const listener: AnimationListener = {
        element,
        followsAnimations: false,
        animationsFound: (animations) => this.#follow(animations),
      };
      observeAnimations(listener);
      this.#unobservers.push(() => unobserveAnimations(listener));
    } else if (!element.matches(':defined')) {
      awaitDefinition(element.localName);
    }
  }

  /** An element that has left the content still runs its animations. */
  #isRelevant(element: Element): boolean {
    return this.#around.includes(element) || ancestry(element).includes(this.#host);
  }

  #positionOf(node: Node): Position {
    if (node === this.#host) return 'host';
    return this.#around.includes(node as Element) ? 'around' : 'inside';
  }

  #onMutations(records: MutationRecord[]): void {
    for (const record of records) {
      const { target } = record;
      this.#report(changeOfMutation(record, this.#positionOf(target)), target as Element);
    }
  }

  #follow(animations: Animation[]): void {
    for (const animation of animations) {
      const { target, pseudoElement } = animation.effect as KeyframeEffect;
      if (!target || this.#animations.has(animation) || animation.playState === 'finished')
        continue;
      const names = animatedProperties(animation).filter((name) => !KEYFRAME_FIELDS.includes(name));
      const change = changeOfProperties(names, this.#positionOf(target));
      if (!change) continue;
      this.#animations.set(animation, { target, change: pseudoElement ? 'layout' : change });
      this.#listener.frameWanted();
    }
  }

  #report(change: Change, target: Element): void {
    if (change === 'layout') this.#listener.layoutChanged();
    else if (change === 'text') this.#listener.textChanged();
    else if (change === 'pose') this.#listener.poseChanged(target);
  }
}
