// `hit-area="shape"`: only the opaque parts of the picture take the pointer.
import type { Outcome } from '../../../renderer/display/surface.js';
import { hasPixels } from '../../../renderer/plan/layout.js';
import { NO_CORS } from '../../../sources/bitmap.js';
import type { Scene } from '../../../sources/scene.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { AddedStyles } from '../lib/added-styles.js';
import hitAreaStyles from './hit-area.css?inline';
import { shapeOf } from './shape.js';

const UNREADABLE = `For hit-area="shape", the image must be read, but it ${NO_CORS}`;

/**
 * A clipped layer takes the pointer in the element's place. The browser then does all hit
 * testing, so hover, cursor and clicks agree, and no code runs when the pointer moves.
 */
class HitArea implements Feature {
  readonly #context: FeatureContext;
  readonly #styles: AddedStyles;
  /** What is being drawn. */
  #scene?: Scene;
  #layer?: HTMLElement;
  #clipPath = '';

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#styles = new AddedStyles(context.host);
  }

  get active(): boolean {
    return this.#context.settings.hitArea === 'shape';
  }

  editScene(scene: Scene): Scene {
    this.#scene = scene;
    return scene;
  }

  presented(outcome?: Outcome): void {
    const { hasPicture, isMember, place } = this.#context;
    const scene = this.#scene;
    this.#scene = undefined;
    if (!this.active || !(scene || hasPicture || isMember)) return this.#keepBox();
    if (outcome?.tainted) return this.#keepBox(UNREADABLE);
    // An element that is far away is drawn again when it comes near.
    if (!scene || place === 'far') return;
    if (outcome?.fallback && !hasPixels(scene)) return this.#keepBox();
    this.#context.problems.set('hit area');
    this.#clip(`path("${shapeOf(scene)}")`);
  }

  #keepBox(problem?: string): void {
    this.#context.problems.set('hit area', problem);
    this.#clip('');
  }

  #clip(clipPath: string): void {
    if (clipPath === this.#clipPath) return;
    const { host, container } = this.#context;
    this.#clipPath = clipPath;
    this.#layer ??= createLayer();
    if (!clipPath) this.#layer.remove();
    else if (!this.#layer.parentNode) container.append(this.#layer);
    this.#styles.toggle(hitAreaStyles, !!clipPath);

    // The content of a text or a group: see hit-area.css.
    const slots = [...host.shadowRoot!.children].filter((child) => child.matches('slot'));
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

export default {
  name: 'hit-area',
  create: (context) => new HitArea(context),
} satisfies FeatureDefinition;
