import type { Outcome } from '../../renderer/display/surface.js';
import { hasPixels } from '../../renderer/plan/layout.js';
import { NO_CORS } from '../../sources/bitmap.js';
import type { Scene } from '../../sources/scene.js';
import type { Controllers } from '../base/controllers.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Host } from '../controllers/host.js';
import type { AddedStyles } from './added-styles.js';
import hitAreaStyles from './hit-area.css?inline';
import type { SettingsController } from './settings-controller.js';
import { shapeOf } from './shape.js';

interface HitAreaParts extends Pick<Controllers, 'container' | 'status' | 'surface' | 'viewport'> {
  settings: SettingsController;
  styles: AddedStyles;
}

const UNREADABLE = `For hit-area="shape", the image must be read, but it ${NO_CORS}`;

/**
 * `hit-area="shape"`: a clipped layer takes the pointer in the element's place. The browser then
 * does all hit testing, so hover, cursor and clicks agree, and no code runs when the pointer moves.
 */
export class HitAreaController implements Extension {
  readonly #host: Host;
  readonly #parts: HitAreaParts;
  /** What is being drawn. */
  #scene?: Scene;
  #layer?: HTMLElement;
  #clipPath = '';

  constructor(host: Host, parts: HitAreaParts) {
    this.#host = host;
    this.#parts = parts;
  }

  get active(): boolean {
    return this.#parts.settings.shaped;
  }

  amend(scene: Scene): Scene {
    this.#scene = scene;
    return scene;
  }

  presented(outcome?: Outcome): void {
    const { surface, viewport } = this.#parts;
    const scene = this.#scene;
    this.#scene = undefined;
    const hasPicture = !!(scene ?? surface.node ?? surface.delegate);
    if (!this.active || !hasPicture) return this.#keepBox();
    if (outcome?.tainted) return this.#keepBox(UNREADABLE);
    // One that is far away is drawn again when it comes near.
    if (!scene || viewport.place === 'far') return;
    if (outcome?.fallback && !hasPixels(scene)) return this.#keepBox();
    this.#parts.status.problems.set('hit area');
    this.#clip(`path("${shapeOf(scene)}")`);
  }

  #keepBox(problem?: string): void {
    this.#parts.status.problems.set('hit area', problem);
    this.#clip('');
  }

  #clip(clipPath: string): void {
    if (clipPath === this.#clipPath) return;
    const { container, styles } = this.#parts;
    this.#clipPath = clipPath;
    this.#layer ??= createLayer();
    if (!clipPath) this.#layer.remove();
    else if (!this.#layer.parentNode) container.append(this.#layer);
    styles.toggle(hitAreaStyles, !!clipPath);

    // The content of a text or a group: see hit-area.css.
    const slots = [...this.#host.shadowRoot!.children].filter((child) => child.matches('slot'));
    for (const clipped of [this.#layer.firstElementChild, ...slots]) {
      (clipped as HTMLElement).style.clipPath = clipPath;
    }
  }
}

function createLayer(): HTMLElement {
  const layer = Object.assign(document.createElement('div'), { className: 'hit-area' });
  layer.append(document.createElement('div'));
  return layer;
}
