import type { Drawing } from '../../sources/group/drawing.js';
import { VideoImage } from '../../sources/media.js';
import { FxElement } from '../base/fx-element.js';
import {
  animatedProperties,
  type AnimationListener,
  observeAnimations,
  unobserveAnimations,
} from '../css/animation-observer.js';
import { ancestry } from '../dom/flat-tree.js';
import { type Change, changeOfMutation, changeOfProperties, type Position } from './changes.js';
import { observePage, type PageListener, unobservePage } from './page-observer.js';

export interface ContentListener {
  layoutChanged(): void;
  poseChanged(element: Element): void;
  /** Only a video's pixels have changed, or an animation runs. */
  frameWanted(): void;
  selectionChanged(): void;
}

/** After each of these inside it, content may match other selectors or have other pictures. */
const EVENTS = [
  ...['pointerover', 'pointerout', 'pointerdown', 'pointerup', 'keydown', 'keyup'],
  ...['focusin', 'focusout', 'change', 'toggle', 'scroll', 'slotchange'],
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

/** Hears the changes of an element's content, from when it is made until it is disconnected. */
export class ContentObserver implements PageListener {
  readonly #host: Element;
  readonly #probe: Element;
  readonly #listener: ContentListener;
  readonly #around: Element[];
  readonly #mutations = new MutationObserver((records) => this.#onMutations(records));
  readonly #animations = new Map<Animation, Followed>();
  /** The host, and the shadow roots and slotted elements whose changes do not reach it. */
  readonly #roots = new Set<Node>();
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
    this.#observeRoot(host);
    observePage(this, host);
    for (const element of [host, ...this.#around]) this.#follow(element.getAnimations());
  }

  /** An animation of the content is running, so the next frame will differ. */
  get animating(): boolean {
    return [...this.#animations.keys()].some(({ playState }) => playState === 'running');
  }

  disconnect(): void {
    this.#ending.abort();
    this.#mutations.disconnect();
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
      if (playState === 'idle' || playState === 'finished') this.#animations.delete(animation);
    }
  }

  /** Follows what a drawing has found in the content. */
  observeDrawing({ hosts, media, slotted }: Drawing): void {
    for (const unobserve of this.#unobservers.splice(0)) unobserve();
    for (const image of media) {
      if (!(image instanceof VideoImage)) continue;
      this.#unobservers.push(image.observe(() => this.#listener.frameWanted()));
    }
    for (const element of hosts) this.#observeCustomElement(element);
    for (const node of slotted) if (!this.#host.contains(node)) this.#observeRoot(node);
    if (!this.#host.firstElementChild) return;
    for (const root of this.#roots) {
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

  /** The probe hears all that bare text can take from a state. */
  stateChanged(): void {
    if (this.#host.firstElementChild) this.restyled();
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

  #observeRoot(root: Node): void {
    if (this.#roots.has(root)) return;
    const { signal } = this.#ending;
    this.#roots.add(root);
    this.#mutations.observe(root, MUTATIONS);
    for (const type of EVENTS) root.addEventListener(type, this, { capture: true, signal });
  }

  #observeCustomElement(element: Element): void {
    if (element instanceof FxElement) {
      // Our own elements tell when a script animates them, as no others do.
      const listener: AnimationListener = {
        element,
        followsAnimations: false,
        animationsFound: (animations) => this.#follow(animations),
      };
      observeAnimations(listener);
      this.#unobservers.push(() => unobserveAnimations(listener));
    } else if (element.shadowRoot) {
      this.#observeRoot(element.shadowRoot);
    } else if (!element.matches(':defined')) {
      void customElements.whenDefined(element.localName).then(() => this.restyled());
    }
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
      const { target } = animation.effect as KeyframeEffect;
      if (!target || this.#animations.has(animation) || animation.playState === 'finished')
        continue;
      const names = animatedProperties(animation).filter((name) => !KEYFRAME_FIELDS.includes(name));
      const change = changeOfProperties(names, this.#positionOf(target));
      if (!change) continue;
      this.#animations.set(animation, { target, change });
      this.#listener.frameWanted();
    }
  }

  #report(change: Change, target: Element): void {
    if (change === 'layout') this.#listener.layoutChanged();
    else if (change === 'pose') this.#listener.poseChanged(target);
  }
}
