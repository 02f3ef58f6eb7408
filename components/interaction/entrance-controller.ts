import type { ReactiveController } from '@lit/reactive-element';
import { played } from '../../chain/blend.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Scene } from '../../sources/scene.js';
import type { Controllers } from '../base/controllers.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Host } from '../controllers/host.js';
import { perOwner } from '../dom/per-owner.js';
import type { AddedStyles } from './added-styles.js';
import { FIRST_PROGRESS, type Player, progressOf } from './player.js';
import { isPrinting } from './printing.js';
import type { SettingsController } from './settings-controller.js';

interface EntranceParts extends Pick<Controllers, 'source' | 'style' | 'surface' | 'viewport'> {
  settings: SettingsController;
  styles: AddedStyles;
  player: Player;
}

/** A child `<img>` would show until there is a picture. */
const HIDDEN_CHILD = '@media screen { .container > slot { opacity: 0 } }';

const entrances = new WeakMap<Element, EntranceController>();

/** The core's observers have a margin, and an entrance must wait until it can be seen. */
const viewObserverOf = perOwner(
  ({ defaultView }: Document) =>
    new (defaultView ?? window).IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) entrances.get(target)!.seen(isIntersecting);
    }),
);

/** `enter-effect`: plays a chain backwards, once, when the picture first comes into view. */
export class EntranceController implements ReactiveController, Extension {
  readonly #host: Host;
  readonly #parts: EntranceParts;
  #observer?: IntersectionObserver;
  #inView = false;
  #entered = false;
  #play?: Animation;

  constructor(host: Host, parts: EntranceParts) {
    this.#host = host;
    this.#parts = parts;
    entrances.set(host, this);
    host.addController(this);
  }

  /** It waits to play. */
  get active(): boolean {
    return !!this.#observer && !isPrinting() && this.#parts.player.enabled;
  }

  get concealing(): boolean {
    return this.active;
  }

  hostUpdate(): void {
    const { settings, surface, viewport, source, styles } = this.#parts;
    const mayWait = !!settings.enter && this.#host.isConnected;
    // The attribute, or the entry, has come too late.
    if (mayWait && !this.#observer && surface.node && viewport.place === 'visible') {
      this.#entered = true;
    }
    this.#observe(mayWait && !this.#entered);
    styles.toggle(HIDDEN_CHILD, this.active && (source.loading || !!source.source));
  }

  hostDisconnected(): void {
    this.#observe(false);
  }

  seen(inView: boolean): void {
    this.#inView = inView && !!this.#observer;
    if (inView) this.#parts.surface.invalidate();
  }

  amend(scene: Scene): Scene {
    const { player, settings } = this.#parts;
    const progress = this.active ? FIRST_PROGRESS : this.#play && progressOf(this.#play);
    if (!progress) return scene;
    const steps = played(player.stepsOf(settings.enter), 1 - progress, 1 - progress);
    return { ...scene, steps: [...scene.steps, ...steps] };
  }

  presented(outcome?: Outcome): void {
    const { player, style } = this.#parts;
    if (!this.#inView || style.hidden || isPrinting()) return;
    if (player.enabled && !outcome) return;
    if (player.enabled) this.#play = player.cue();
    this.#entered = true;
    this.#observe(false);
  }

  #observe(waiting: boolean): void {
    if (waiting === !!this.#observer) return;
    this.#observer?.unobserve(this.#host);
    this.#observer = waiting ? viewObserverOf(this.#host.ownerDocument) : undefined;
    this.#observer?.observe(this.#host);
    this.#inView = false;
  }
}
