import type { Step } from '../../chain/effect.js';
import type { Client, Outcome } from '../../renderer/display/surface.js';
import { isFirefox } from '../../sources/browser.js';
import type { Scene } from '../../sources/scene.js';
import { zoomOf } from '../dom/magnification.js';
import type { Place } from '../dom/viewport-observers.js';
import { isNear } from './place-controller.js';
import type { Shell } from './shell.js';
import { SurfaceController } from './surface-controller.js';
import { View } from './view.js';

/**
 * An element as the renderer sees it. It makes the element's view when that is first needed, and
 * drops it when the element is far away and has been dealt with.
 */
export class RenderClient implements Client {
  readonly container: HTMLElement;
  readonly surface: SurfaceController;
  /** Absent while the element is a shell. */
  view?: View;
  readonly #shell: Shell;
  /** The chain's problems have been looked for since it last changed. */
  #chainChecked = false;

  constructor(shell: Shell) {
    this.container = shell.container;
    this.#shell = shell;
    this.surface = new SurfaceController(shell, this);
  }

  get drawableAhead(): boolean {
    const { place, source } = this.#shell;
    return place.place === 'far' && !!source.source;
  }

  /** Under CSS `zoom`, Firefox 153 cuts the wrong part out of a border image. */
  get needsCanvas(): boolean {
    return isFirefox() && zoomOf(this.container) !== 1;
  }

  /** The view, which is made if the element is a shell. */
  wake(): View {
    if (this.view) return this.view;
    this.view = new View(this.#shell, () => this.invalidate());
    if (this.#shell.place.near) this.view.nearChanged();
    return this.view;
  }

  invalidate(): void {
    this.surface.invalidate();
  }

  invalidateChain(): void {
    this.#chainChecked = false;
    this.view?.chain.invalidate();
    this.invalidate();
  }

  /** Time has moved the picture on. Returns whether it can be seen, and so will be drawn. */
  advance(): boolean {
    const visible = !!this.view?.visible;
    if (visible) this.invalidate();
    return visible;
  }

  placeChanged(previous?: Place): void {
    const { near } = this.#shell.place;
    if (near && !this.view) this.wake();
    else if (near !== isNear(previous) || previous === 'hidden') this.view?.nearChanged();
    this.surface.moved();
    this.#sleepIfDistant();
  }

  /** The element has left the document for good. */
  released(): void {
    if (this.view?.chain.disposable) this.#sleep();
  }

  measure(): void {
    this.wake().measure();
  }

  scene(now: number): Scene | undefined {
    return this.wake().scene(now);
  }

  upcoming(): (readonly Step[])[] {
    const { place, features } = this.#shell;
    return place.near ? features.all.flatMap((feature) => feature.upcoming?.() ?? []) : [];
  }

  presented(outcome?: Outcome): void {
    const view = this.wake();
    const { style, box } = view;
    view.observeStyle();
    if (style.polling && box.visible) this.invalidate();
    if (!outcome) return this.skipped();

    this.#chainChecked = true;
    view.report(outcome);
    const { source } = this.#shell.source;
    const everyFrame = view.moves(outcome);
    const mayMove = everyFrame || !!(source?.animation ?? source?.observe);
    box.observePicture(mayMove ? this.surface.node : undefined);
    if (everyFrame) this.advance();
    this.#endTurn(outcome);
  }

  nodeChanged(node: Element): void {
    this.view?.box.pictureReplaced(node);
  }

  skipped(): void {
    if (!this.#shell.source.deferred && (this.view || !this.#chainChecked)) {
      const { chain, style } = this.wake();
      chain.validate(style.cached);
      this.#chainChecked = true;
    }
    this.#endTurn();
  }

  failed(error: Error): void {
    this.#shell.status.problems.set('draw', String(error?.message ?? error));
    for (const feature of this.#shell.features.all) feature.failed?.();
  }

  #endTurn(outcome?: Outcome): void {
    const { features, hooks } = this.#shell;
    for (const feature of features.all) feature.presented?.(outcome);
    hooks.presented(outcome);
    this.#sleepIfDistant();
  }

  #sleepIfDistant(): void {
    const isDistant = this.#shell.place.place === 'far' && !this.surface.delegate;
    if (isDistant && this.view?.chain.disposable && !this.view.style.hasProbes) this.#sleep();
  }

  #sleep(): void {
    this.view!.dispose();
    this.view = undefined;
  }
}
