import type { ReactiveController } from '@lit/reactive-element';
import { lerp } from '../../chain/blend.js';
import type { Point, Rect } from '../../chain/picture.js';
import { renderer } from '../../renderer/display/renderer.js';
import type { Scene } from '../../sources/scene.js';
import type { Controllers } from '../base/controllers.js';
import { controllersOf, FxElement } from '../base/fx-element.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Host } from '../controllers/host.js';
import { ancestry } from '../dom/flat-tree.js';
import type { AddedStyles } from './added-styles.js';
import type { Control } from './control.js';
import { PointerTracker } from './pointer-tracker.js';
import { frameRect, MIDDLE, movePoints, placeIn } from './points.js';
import type { SettingsController } from './settings-controller.js';

interface FollowParts extends Pick<
  Controllers,
  'container' | 'attributes' | 'chain' | 'clock' | 'viewport' | 'surface'
> {
  settings: SettingsController;
  control: Control;
  styles: AddedStyles;
}

/** The CSS properties, less `--fx-`. */
const AXES = ['pointer-x', 'pointer-y'];
const RESTING_RULES = AXES.map((name) => `:host { --fx-${name}: 0.5 }`);
const SIDES = ['top', 'right', 'bottom', 'left'];

/** `follow="pointer"`: hands the pointer's place to the chain, to shaders and to CSS. */
export class FollowController implements ReactiveController, Extension {
  readonly #host: Host;
  readonly #parts: FollowParts;
  readonly #tracker: PointerTracker;
  /** The pointer's last place in the element's box. */
  #place = MIDDLE;
  /** The way back, after the pointer has left. */
  #glide?: Animation;
  #framePending = false;

  constructor(host: Host, parts: FollowParts) {
    this.#host = host;
    this.#parts = parts;
    this.#tracker = new PointerTracker({
      host,
      container: parts.container,
      box: () => (parts.control.disabled ? undefined : this.#borderBox()),
      isReturning: () => !!this.#glide || host.getAnimations().some(isTransition),
      onChange: () => this.#onPointerChange(),
    });
    host.addController(this);
  }

  hostUpdated(): void {
    this.presented();
  }

  hostDisconnected(): void {
    this.#tracker.observe(undefined);
  }

  amend(scene: Scene): Scene {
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
    const { settings, control, styles, chain } = this.#parts;
    const follows = settings.follows && this.#host.isConnected;
    this.#tracker.observe(follows ? control.element : undefined);
    if (this.#tracker.present && control.disabled) this.#tracker.release();
    AXES.forEach((name, i) => styles.toggle(RESTING_RULES[i], follows && !chain.claims(name)));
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
    const { viewport, container } = this.#parts;
    if (!viewport.box) return undefined;
    const style = getComputedStyle(this.#host);
    const length = (property: string): number => parseFloat(style.getPropertyValue(property));
    // A button's face covers its padding.
    const isPadded = container.parentElement?.localName !== 'button';
    const [top, right, bottom, left] = SIDES.map(
      (side) => length(`border-${side}-width`) + (isPadded ? length(`padding-${side}`) : 0),
    );
    const [width, height] = viewport.box.size;
    return { x: -left, y: -top, width: left + width + right, height: top + height + bottom };
  }

  #onPointerChange(): void {
    const { present, point } = this.#tracker;
    if (present) this.#place = placeIn(this.#borderBox()!, point);
    this.#glide = present ? undefined : this.#startGlide();
    this.#show();
  }

  #startGlide(): Animation | undefined {
    const { effectDuration: duration, effectEasing: easing = 'ease' } =
      this.#parts.attributes.values;
    if (!duration || this.#parts.clock.reduced || !this.#host.isConnected) return undefined;
    const glide = new Animation(new KeyframeEffect(null, null, { duration, easing }));
    glide.play();
    return glide;
  }

  #show(): void {
    if (this.#glide?.playState === 'finished' || !this.#host.isConnected) this.#glide = undefined;
    this.#writeProperties();
    this.#parts.surface.invalidate();
    if (!this.#glide || this.#framePending) return;
    this.#framePending = true;
    renderer().scheduler.requestFrame(() => {
      this.#framePending = false;
      this.#show();
    });
  }

  #writeProperties(): void {
    const { styles, chain } = this.#parts;
    const place = this.#pulled;
    // They are important, so that a page may declare their resting values itself.
    const declarations = AXES.flatMap((name, i) =>
      chain.claims(name) ? [] : `--fx-${name}: ${+place[i].toFixed(4)} !important;`,
    );
    const isResting = !this.#tracker.present && !this.#glide;
    styles.write(isResting ? '' : `:host { ${declarations.join(' ')} }`);
    // What a group draws may move by them.
    for (const element of ancestry(this.#host)) {
      if (element instanceof FxElement) controllersOf(element).source.source?.invalidate?.();
    }
  }
}

function isTransition(animation: Animation): boolean {
  return 'transitionProperty' in animation;
}
