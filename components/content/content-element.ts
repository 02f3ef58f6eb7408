/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import type { Outcome } from '../../renderer/display/surface.js';
import { EFFECT_ATTRIBUTES } from '../attributes/attributes.js';
import { reflect, type Settable } from '../attributes/reflect.js';
import { attributeNames } from '../attributes/table.js';
import baseStyles from '../base/base.css?inline';
import { DETECT_STATES } from '../base/feature-detectors.js';
import { FEATURES } from '../base/feature-sources.js';
import { FxElement, ownCore } from '../base/fx-element.js';
import type { FeatureDetector } from '../core/feature.js';
import type { ElementKind } from '../core/shell.js';
import { adoptStyles } from '../css/style-sheets.js';
import { CONTENT_ATTRIBUTES, pixelSizeOf } from './attributes.js';
import { ContentController } from './content-controller.js';
import type { ContentSource } from './content-source.js';
import styles from './content.css?inline';
import { loadsIn } from './loads.js';

/** A text or a group is on the grid of one around it. */
const DETECT_PIXEL_GRID: FeatureDetector = {
  feature: 'pixel-grid',
  detect: ({ host }) => (pixelSizeOf(host) ? { holdsPicture: true } : undefined),
};

/** @internal */
export const CONTENT_KIND: ElementKind = {
  attributes: { ...EFFECT_ATTRIBUTES, ...CONTENT_ATTRIBUTES },
  stateEffects: { disabled: 'gray' },
  features: { ...FEATURES, 'pixel-grid': { load: () => import('./pixel-grid/index.js') } },
  detectors: [DETECT_STATES, DETECT_PIXEL_GRID],
};

/** What the elements share whose picture is their own content. */
export abstract class ContentElement extends FxElement {
  static {
    reflect(this.prototype, CONTENT_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames(CONTENT_ATTRIBUTES)];
  }

  readonly #content: ContentController;

  /** @internal */
  protected constructor(kind = CONTENT_KIND) {
    super(kind);
    this.#content = new ContentController(this, ownCore(this));
  }

  /** Reads the content again, after a change that it cannot hear, such as painting on a canvas. */
  redraw(): void {
    this.#content.source.reload();
    ownCore(this).surface.invalidate();
  }

  /** @internal */
  override async rendered(): Promise<void> {
    const { source, cover } = this.#content;
    const awaited = new Set<Promise<unknown>>();
    const isNew = (load: Promise<unknown>): boolean => !awaited.has(load);
    let time = performance.now();
    source.invalidate();
    do {
      const frame = cover.fittedFrame;
      // What is loading now may come during the drawing, too late for it.
      const early = loadsIn(this);
      await super.rendered();
      cover.fitFrame();
      const inContent = [...early, ...loadsIn(this)].filter(isNew);
      const loads = [...inContent, ...source.loadsSince(time).filter(isNew)];
      if (!loads.length && frame === cover.fittedFrame) return;
      for (const load of loads) awaited.add(load);
      await Promise.all(loads);
      if (inContent.length) {
        time = performance.now();
        source.invalidate();
      }
    } while (this.isConnected);
  }

  /** @internal */
  override async toBlob(type?: string, quality?: number): Promise<Blob> {
    const end = this.#content.source.force();
    try {
      await this.rendered();
      return await super.toBlob(type, quality);
    } finally {
      end();
      ownCore(this).surface.invalidate();
    }
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    root.append(...this.#content.cover.nodes);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    adoptStyles(this.shadowRoot!, [baseStyles, styles]);
  }

  /** @internal */
  protected override selectSource(): ContentSource {
    return this.#content.source;
  }

  /** @internal */
  protected override presented(outcome?: Outcome): void {
    this.#content.presented(outcome);
  }
}

export interface ContentElement {
  /** Draws on a grid of so many CSS pixels, with hard edges, as `pixelated` does a sprite. @attr pixel-size */
  get pixelSize(): number | string | null;
  set pixelSize(value: Settable);
}
