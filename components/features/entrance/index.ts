// `enter-effect`: plays a chain backwards, once, when the picture first comes into view.
import { played } from '../../../chain/blend.js';
import type { Outcome } from '../../../renderer/display/surface.js';
import type { Scene } from '../../../sources/scene.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { perOwner } from '../../dom/per-owner.js';
import { isDefiningElement } from '../../dom/register.js';
import { AddedStyles } from '../lib/added-styles.js';
import { FIRST_PROGRESS, Player, progressOf } from '../lib/player.js';
import { isPrinting } from '../lib/printing.js';

/** A child `<img>` would show until there is a picture. */
const HIDDEN_CHILD = '@media screen { .container > slot { opacity: 0 } }';

const entrances = new WeakMap<Element, Entrance>();

/** The core's observers have a margin, and an entrance must wait until it can be seen. */
const viewObserverOf = perOwner(
  ({ defaultView }: Document) =>
    new (defaultView ?? window).IntersectionObserver((entries) => {
      for (const entry of entries) entrances.get(entry.target)!.viewChanged(entry);
    }),
);

/** Whether the page has been painted with a child image in it, while the script was on its way. */
function hasShownChild({ host }: FeatureContext): boolean {
  if (!isDefiningElement() && !host.hasUpdated) return false;
  const { performance } = host.ownerDocument.defaultView ?? window;
  const hasPainted = performance.getEntriesByType('paint').length > 0;
  return hasPainted && !!host.querySelector('img')?.complete;
}

class Entrance implements Feature {
  readonly #context: FeatureContext;
  readonly #player: Player;
  readonly #styles: AddedStyles;
  /** To hide the child now would show an empty box between the picture and its entrance. */
  readonly #childHasShown: boolean;
  /** Present while the entrance has yet to play. */
  #observer?: IntersectionObserver;
  #inView = false;
  #entered = false;
  #play?: Animation;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#player = new Player(context, 'enter-effect');
    this.#styles = new AddedStyles(context.host);
    this.#childHasShown = hasShownChild(context);
    entrances.set(context.host, this);
  }

  get chains(): ChainRequest[] {
    return this.#player.requests('played');
  }

  get active(): boolean {
    return this.#waits || this.#player.active;
  }

  attributeChanged(name: string): void {
    this.#player.attributeChanged(name);
    // An element that has left by its exit enters anew.
    const { host, box } = this.#context;
    if (name === 'hidden' && !box && host.hasAttribute('exit-effect')) this.#entered = false;
  }

  hostUpdate(): void {
    const { host, hasPicture, box, place, source, loading } = this.#context;
    const mayWait = !!this.#player.chain && host.isConnected;
    // The attribute, or the entry, has come too late.
    if (mayWait && !this.#observer && hasPicture && box && place === 'visible')
      this.#entered = true;
    if (mayWait && !this.#entered) this.#observe();
    else this.#unobserve();
    const willDraw = loading || !!source;
    this.#styles.toggle(HIDDEN_CHILD, this.#waits && willDraw && !this.#childHasShown);
  }

  hostDisconnected(): void {
    this.#unobserve();
  }

  viewChanged({ isIntersecting }: IntersectionObserverEntry): void {
    this.#inView = isIntersecting && !!this.#observer;
    if (isIntersecting) this.#context.redraw();
  }

  playStateChanged(): void {
    this.#player.playStateChanged();
  }

  editScene(scene: Scene): Scene {
    const progress = this.#waits ? FIRST_PROGRESS : this.#play && progressOf(this.#play);
    if (!progress) return scene;
    const player = this.#player;
    const steps = played(player.stepsOf(player.chain), 1 - progress, 1 - progress);
    return { ...scene, steps: [...scene.steps, ...steps] };
  }

  presented(outcome?: Outcome): void {
    if (this.#inView && !this.#context.hidden && !isPrinting()) this.#enter(outcome);
    this.#player.presented(outcome);
  }

  get #waits(): boolean {
    return !!this.#observer && !isPrinting() && this.#player.enabled;
  }

  #enter(outcome?: Outcome): void {
    const player = this.#player;
    if (player.enabled && !outcome) return;
    if (player.enabled) this.#play = player.cue();
    this.#entered = true;
    this.#unobserve();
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

export default {
  name: 'entrance',
  create: (context) => new Entrance(context),
} satisfies FeatureDefinition;
