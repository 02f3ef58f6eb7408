// The feature that makes a sprite a meter.
import type { Outcome } from '../../renderer/display/surface.js';
import type { Pixels, Scene } from '../../sources/scene.js';
import type { ChainRequest, Feature, FeatureContext, FeatureDefinition } from '../core/feature.js';
import { AddedStyles } from '../features/lib/added-styles.js';
import { type Direction, type MeterSettings, rangeOf } from './attributes.js';
import { type Copies, repeated, withRoomForCopies } from './icons.js';
import { Level } from './level.js';
import { axisOf, joinParts, type Parts } from './parts.js';

const GRADIENT_SIDES = { right: 'right', left: 'left', up: 'top', down: 'bottom' };

function lineDirectionOf(element: Element): Direction {
  const { writingMode, direction } = getComputedStyle(element);
  const [forward, backward]: Direction[] =
    writingMode === 'horizontal-tb' ? ['right', 'left'] : ['down', 'up'];
  return direction === 'rtl' ? backward : forward;
}

/** In the fallback, CSS cuts the plain picture, and leaves the empty part faint. */
function fallbackRule({ direction, filled, emptySteps }: Parts): string {
  const stops = `#000 ${filled * 100}%, ${emptySteps ? '#0004' : '#0000'} 0`;
  const mask =
    direction === 'clockwise'
      ? `conic-gradient(${stops})`
      : `linear-gradient(to ${GRADIENT_SIDES[direction]}, ${stops})`;
  return `[part='canvas'] { mask: ${mask} }`;
}

export class Gauge implements Feature {
  readonly #context: FeatureContext;
  readonly #settings: MeterSettings;
  readonly #level: Level;
  #styles?: AddedStyles;
  #lineDirection: Direction = 'right';
  #lineDirectionStale = true;
  #value = 0;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#settings = context.settings;
    this.#level = new Level(context, () => context.redraw());
  }

  get copies(): Copies {
    const { icons = 1 } = this.#settings;
    return axisOf(this.#direction) ? [1, icons] : [icons, 1];
  }

  get chains(): ChainRequest[] {
    return [this.#chainOf('empty'), this.#chainOf('trail')].flatMap((chain) => chain ?? []);
  }

  get moving(): boolean {
    return this.#level.moving;
  }

  hostUpdate(): void {
    const { min, max, value } = rangeOf(this.#settings);
    const target = max > min ? (value - min) / (max - min) : 0;
    const hasSunk = value < this.#value;
    this.#value = value;
    if (target !== this.#level.target) this.#moveTo(target, { hasSunk });
  }

  nearChanged(): void {
    this.#level.settle();
    this.measure();
  }

  playStateChanged(): void {
    this.#level.followPlayState();
  }

  measure(): void {
    this.#lineDirectionStale = true;
  }

  /** No transition reports `direction`. */
  restyled(): void {
    const old = this.#lineDirection;
    this.#lineDirection = lineDirectionOf(this.#context.host);
    this.#lineDirectionStale = false;
    if (this.#lineDirection !== old) this.#context.invalidate('host');
  }

  refresh(): boolean {
    if (this.#lineDirectionStale) this.restyled();
    return false;
  }

  editScene(given: Scene): Scene {
    const { copies } = this;
    const hasIcons = copies[0] * copies[1] > 1;
    const plain = given as Scene<Pixels>;
    const scene = hasIcons ? this.#withIcons(plain) : plain;
    const parts = this.#parts;
    return {
      ...scene,
      mix: (stage) =>
        joinParts(stage, scene, hasIcons ? repeated(stage, copies) : stage.input, parts),
    };
  }

  presented(outcome?: Outcome): void {
    if (!outcome || !(outcome.fallback || this.#styles)) return;
    this.#styles ??= new AddedStyles(this.#context.host);
    this.#styles.write(outcome.fallback ? fallbackRule(this.#parts) : '');
  }

  get #direction(): Direction {
    return this.#settings.direction ?? this.#lineDirection;
  }

  get #parts(): Parts {
    const [empty, trail] = [this.#chainOf('empty'), this.#chainOf('trail')];
    const { filled } = this.#level;
    return {
      direction: this.#direction,
      filled,
      trail: trail ? this.#level.trail : filled,
      trailSteps: trail ? this.#context.stepsOf(trail) : [],
      emptySteps: empty && this.#context.stepsOf(empty),
    };
  }

  #chainOf(part: 'empty' | 'trail'): ChainRequest | undefined {
    const text = this.#context.host.getAttribute(`${part}-effect`);
    if (text === null) return undefined;
    return { text, layer: part, use: part === 'empty' ? 'played' : 'standby' };
  }

  #withIcons(scene: Scene<Pixels>): Scene<Pixels> {
    const artwork = withRoomForCopies(scene.artwork, this.copies);
    // A fit that crops, or corners, would cut the first icon, which all the others copy.
    const fit = /contain|scale-down/.test(scene.fit?.mode ?? '') ? scene.fit : undefined;
    return { ...scene, artwork, fit, corners: undefined };
  }

  #moveTo(target: number, { hasSunk }: { hasSunk: boolean }): void {
    const { visible, hasPicture, isMember, clock } = this.#context;
    const { effectDuration: duration, effectEasing: easing = 'ease' } = this.#settings;
    const level = this.#level;
    const isSeenMoving = visible && (hasPicture || isMember) && !clock.reduced;
    if (!isSeenMoving) level.settle();
    else if (hasSunk && this.#chainOf('trail')) level.startTrail();

    if (isSeenMoving && duration) level.glideTo(target, { duration, easing });
    else level.jumpTo(target);
  }
}

export default {
  name: 'gauge',
  create: (context) => new Gauge(context),
} satisfies FeatureDefinition;
