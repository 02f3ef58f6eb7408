/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import type { Size } from '../../sources/scene.js';
import { reflect, type Settable, syncAttribute } from '../attributes/reflect.js';
import { attributeNames } from '../attributes/table.js';
import { DETECT_CORNERS, DETECT_STATES } from '../base/feature-detectors.js';
import { type ElementOptions, ownCore } from '../base/fx-element.js';
import { SpriteElement } from '../base/sprite-element.js';
import { givenSize } from '../css/dimensions.js';
import { METER_ATTRIBUTES, OWN_ATTRIBUTES, rangeOf } from './attributes.js';
import styles from './fx-meter.css?inline';
import type { Gauge } from './gauge.js';

const OPTIONS: ElementOptions = {
  attributes: METER_ATTRIBUTES,
  stateEffects: { disabled: 'gray' },
  sourceSlot: '',
  detectors: [DETECT_STATES, DETECT_CORNERS],
};

/**
 * A sprite that shows a value: one image gives the full part, the empty part and the part just lost.
 *
 * @tag fx-meter
 * @slot - An `<img>`, `<picture>`, `<video>` or `<canvas>` as the source, in place of `src`.
 */
export class FxMeter extends SpriteElement {
  /**
   * So that a `<label>` can name it, as one does a `<meter>`.
   *
   * @internal
   */
  static formAssociated = true;

  static {
    reflect(this.prototype, OWN_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames(OWN_ATTRIBUTES)];
  }

  constructor() {
    super(OPTIONS);
    ownCore(this).features.require('gauge', { feature: 'gauge' });
  }

  /** As on `<meter>`: 0 unless set, and held between `min` and `max`. @attr value */
  get value(): number {
    return this.#range.value;
  }

  set value(value: Settable) {
    syncAttribute(this, 'value', value?.toString());
  }

  /** The value of an empty meter; 0 unless set. @attr min */
  get min(): number {
    return this.#range.min;
  }

  set min(min: Settable) {
    syncAttribute(this, 'min', min?.toString());
  }

  /** The value of a full meter; 1 unless set. @attr max */
  get max(): number {
    return this.#range.max;
  }

  set max(max: Settable) {
    syncAttribute(this, 'max', max?.toString());
  }

  /** @internal */
  protected override get naturalSize(): Size | undefined {
    const size = super.naturalSize;
    const [across, down] = (ownCore(this).features.get('gauge') as Gauge).copies;
    return size && [size[0] * across, size[1] * down];
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    root.append(ownCore(this).container);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const { min, max, value } = this.#range;
    Object.assign(ownCore(this).internals, {
      role: 'meter',
      ariaLabel: this.altText,
      ariaValueMin: min,
      ariaValueMax: max,
      ariaValueNow: value,
    });
    this.describePicture(null);
    this.adoptStyles([styles], this.naturalSize ?? givenSize(this));
  }

  get #range(): ReturnType<typeof rangeOf> {
    return rangeOf(ownCore(this).attributes.values);
  }
}

export interface FxMeter {
  /** Which way it fills; along the line unless set. @attr direction */
  get direction(): 'right' | 'left' | 'up' | 'down' | 'clockwise' | null;
  set direction(value: Settable<'right' | 'left' | 'up' | 'down' | 'clockwise'>);
  /** The chain on the part that is not filled. Unless set, that part is not drawn. @attr empty-effect */
  get emptyEffect(): string | null;
  set emptyEffect(value: Settable);
  /** The chain on the part just lost, which waits a moment and then drains. @attr trail-effect */
  get trailEffect(): string | null;
  set trailEffect(value: Settable);
  /** Repeats the picture so many times along `direction`, up to 200. @attr icons */
  get icons(): number | string | null;
  set icons(value: Settable);
}
