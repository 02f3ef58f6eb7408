import type { PropertyValues } from '@lit/reactive-element';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Source } from '../../sources/source.js';
import { EFFECT_ATTRIBUTES } from '../attributes/attributes.js';
import baseStyles from '../base/base.css?inline';
import { FxElement, ownCore } from '../base/fx-element.js';
import { adoptStyles } from '../css/style-sheets.js';
import { ContentController } from './content-controller.js';
import styles from './content.css?inline';
import { loadsIn } from './loads.js';

/** What the elements share whose picture is their own content. */
export abstract class ContentElement extends FxElement {
  readonly #content: ContentController;

  /** @internal */
  protected constructor() {
    super({ attributes: EFFECT_ATTRIBUTES, stateEffects: { disabled: 'gray' } });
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
      const frame = cover.inlineFrame;
      // What is loading now may come during the drawing, too late for it.
      const early = loadsIn(this);
      await super.rendered();
      cover.frameInline();
      const inContent = [...early, ...loadsIn(this)].filter(isNew);
      const loads = [...inContent, ...source.loadsSince(time).filter(isNew)];
      if (!loads.length && frame === cover.inlineFrame) return;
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
  protected override selectSource(): Source {
    return this.#content.source;
  }

  /** @internal */
  protected override presented(outcome?: Outcome): void {
    this.#content.presented(outcome);
  }
}
