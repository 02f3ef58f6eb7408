// `follow="pointer"`: hands the pointer's place to the chain, to shaders and to CSS.
import { lerp } from '../../../chain/blend.js';
import type { Point, Rect } from '../../../chain/picture.js';
import { renderer } from '../../../renderer/display/renderer.js';
import type { Scene } from '../../../sources/scene.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { POINTER_PROPERTIES } from '../../css/properties.js';
import { AddedStyles } from '../lib/added-styles.js';
import { controlOf, isDisabled } from '../lib/control.js';
import { edgesAround } from '../lib/edges.js';
import { frameRect, MIDDLE, movePoints, placeIn } from '../lib/points.js';
import { PointerTracker } from './pointer-tracker.js';

const RESTING_RULE = `:host { ${POINTER_PROPERTIES.map((name) => `${name}: 0.5;`).join(' ')} }`;

class Follow implements Feature {
  readonly #context: FeatureContext;
  readonly #styles: AddedStyles;
  readonly #tracker: PointerTracker;
  /** The pointer's last place in the element's box. */
  #place = MIDDLE;
  /** The way back, after the pointer has left. */
  #glide?: Animation;
  #framePending = false;

  constructor(context: FeatureContext) {
    const { host, container } = context;
    this.#context = context;
    this.#styles = new AddedStyles(host);
    this.#tracker = new PointerTracker({
      host,
      container,
      box: () => (isDisabled(context) ? undefined : this.#borderBox()),
      isReturning: () => !!this.#glide || host.getAnimations().some(isTransition),
      onChange: () => this.#onPointerChange(),
    });
  }

  hostUpdated(): void {
    this.presented();
  }

  hostDisconnected(): void {
    this.#tracker.observe(undefined);
  }

  editScene(scene: Scene): Scene {
    const pull = this.#pull;
    if (!pull) return scene;
    const { point, pressedAt } = this.#tracker;
    const frame = frameRect(scene);
    const uv = placeIn(frame, point);
    return {
      ...scene,
      steps: movePoints(scene.steps, uv, pull),
      pointer: { place: this.#pulled, uv, pressedAt: pressedAt && placeIn(frame, pressedAt), pull },
    };
  }

  presented(): void {
    const context = this.#context;
    const follows = context.settings.follow === 'pointer' && context.host.isConnected;
    this.#tracker.observe(follows ? controlOf(context) : undefined);
    if (this.#tracker.present && isDisabled(context)) this.#tracker.release();
    this.#styles.toggle(RESTING_RULE, follows);
  }

  get #pull(): number {
    if (this.#tracker.present) return 1;
    return 1 - (this.#glide?.effect!.getComputedTiming().progress ?? 1);
  }

  get #pulled(): Point {
    const [x, y] = MIDDLE.map((middle, i) => lerp(middle, this.#place[i], this.#pull));
    return [x, y];
  }

  #borderBox(): Rect | undefined {
    const { host, box, traits } = this.#context;
    if (!box) return undefined;
    const computed = getComputedStyle(host);
    const style = { get: (property: string): string => computed.getPropertyValue(property) };
    const [top, right, bottom, left] = edgesAround(traits, style);
    const [width, height] = box.size;
    return { x: -left, y: -top, width: left + width + right, height: top + height + bottom };
  }

  #onPointerChange(): void {
    const { present, point } = this.#tracker;
    if (present) this.#place = placeIn(this.#borderBox()!, point);
    this.#glide = present ? undefined : this.#startGlide();
    this.#show();
  }

  #startGlide(): Animation | undefined {
    const { effectDuration: duration, effectEasing: easing = 'ease' } = this.#context.settings;
    if (!duration || this.#context.clock.reduced || !this.#context.host.isConnected)
      return undefined;
    const glide = new Animation(new KeyframeEffect(null, null, { duration, easing }));
    glide.play();
    return glide;
  }

  #show(): void {
    if (this.#glide?.playState === 'finished' || !this.#context.host.isConnected)
      this.#glide = undefined;
    this.#writeProperties();
    this.#context.redraw();
    if (!this.#glide || this.#framePending) return;
    this.#framePending = true;
    renderer().scheduler.requestFrame(() => {
      this.#framePending = false;
      this.#show();
    });
  }

  #writeProperties(): void {
    const place = this.#pulled;
    // The declarations are important, so that a page may declare their resting values itself.
    const declarations = POINTER_PROPERTIES.map(
      (name, i) => `${name}: ${+place[i].toFixed(4)} !important;`,
    );
    const isResting = !this.#tracker.present && !this.#glide;
    this.#styles.write(isResting ? '' : `:host { ${declarations.join(' ')} }`);
    this.#context.reportRestyle();
  }
}

function isTransition(animation: Animation): boolean {
  return 'transitionProperty' in animation;
}

export default {
  name: 'follow',
  create: (context) => new Follow(context),
} satisfies FeatureDefinition;
