// `exit-effect`: an element that gets `hidden` keeps its place, and leaves by a chain.
import { played } from '../../../chain/blend.js';
import type { Outcome } from '../../../renderer/display/surface.js';
import type { Scene } from '../../../sources/scene.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { announce } from '../../dom/events.js';
import { AddedStyles } from '../lib/added-styles.js';
import { Player, progressOf } from '../lib/player.js';

/** In a shadow root, an important declaration beats the page's. */
const leavingRule = (display: string): string =>
  `:host { display: ${display} !important; pointer-events: none !important }`;

class Exit implements Feature {
  readonly #context: FeatureContext;
  readonly #player: Player;
  readonly #styles: AddedStyles;
  #hidden: boolean;
  /** The element's `display` when it was last drawn without `hidden`. */
  #display = 'none';
  /** The way out, or the way back from a part of that. */
  #play?: Animation;
  /** What takes no input meanwhile. */
  #inert: HTMLElement[] = [];

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#player = new Player(context, 'exit-effect');
    this.#styles = new AddedStyles(context.host);
    this.#hidden = context.host.hidden === true;
    if (context.visible) this.refresh();
  }

  get chains(): ChainRequest[] {
    return this.#player.requests('standby');
  }

  get active(): boolean {
    return this.#player.active;
  }

  attributeChanged(name: string): void {
    this.#player.attributeChanged(name);
    const hidden = this.#context.host.hidden === true;
    if (hidden === this.#hidden) return;
    this.#hidden = hidden;
    if (hidden) this.#leave();
    else this.#turnBack();
  }

  /** A play waits for a picture, which an element that has gone away will not get. */
  nearChanged(): void {
    if (!this.#context.near) this.#player.start();
  }

  playStateChanged(): void {
    this.#player.playStateChanged();
  }

  refresh(): boolean {
    if (!this.#hidden) this.#display = getComputedStyle(this.#context.host).display;
    return false;
  }

  editScene(scene: Scene): Scene {
    const progress = this.#play && progressOf(this.#play);
    if (!progress) return scene;
    const player = this.#player;
    const steps = played(player.stepsOf(player.chain), progress, progress);
    return { ...scene, steps: [...scene.steps, ...steps] };
  }

  presented(outcome?: Outcome): void {
    this.#player.presented(outcome);
  }

  get #canBeSeen(): boolean {
    const { host, visible, source, box } = this.#context;
    const isShown = visible && !this.#context.hidden && this.#display !== 'none';
    return isShown && !!source && !!box && !host.ownerDocument.hidden;
  }

  #leave(): void {
    const { host } = this.#context;
    if (!this.#player.chain || !host.hasUpdated) return;
    if (!this.#canBeSeen || !this.#player.mayMove) return announce(host, 'fx-exit');

    this.#styles.write(leavingRule(this.#display));
    this.#shutOutInput();
    if (this.#play && this.#play.playState !== 'finished') {
      this.#play.playbackRate = 1;
      return;
    }
    const play = this.#player.cue();
    play.addEventListener('finish', () => play === this.#play && this.#finish());
    this.#play = play;
  }

  #turnBack(): void {
    this.#restore();
    if (this.#play?.currentTime) this.#play.playbackRate = -1;
    else this.#play?.finish();
  }

  #finish(): void {
    this.#play = undefined;
    if (!this.#hidden) return;
    this.#restore();
    announce(this.#context.host, 'fx-exit');
  }

  /** `inert` in the shadow root reaches the slotted content, and leaves the page's attributes alone. */
  #shutOutInput(): void {
    const { host } = this.#context;
    const children = [...host.shadowRoot!.children] as HTMLElement[];
    this.#inert = children.filter(({ inert }) => !inert);
    if (host.matches(':focus-within')) (host.ownerDocument.activeElement as HTMLElement).blur();
    for (const child of this.#inert) child.inert = true;
  }

  #restore(): void {
    this.#styles.write('');
    for (const child of this.#inert.splice(0)) child.inert = false;
  }
}

export default {
  name: 'exit',
  create: (context) => new Exit(context),
} satisfies FeatureDefinition;
