/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import { reflect, type Settable } from '../attributes/reflect.js';
import { attributeNames } from '../attributes/table.js';
import { ownCore } from '../base/fx-element.js';
import { CONTENT_KIND, ContentElement } from '../content/content-element.js';
import { TEXT_ATTRIBUTES } from './attributes.js';
import { DETECT_LETTERS } from './detect-letters.js';
import type { Letters } from './letters/index.js';

const TEXT_KIND = {
  ...CONTENT_KIND,
  attributes: { ...CONTENT_KIND.attributes, ...TEXT_ATTRIBUTES },
  features: { ...CONTENT_KIND.features, letters: { entry: 'letters' } },
  detectors: [...CONTENT_KIND.detectors, DETECT_LETTERS],
};

/**
 * Real text with shader effects. The browser lays it out, and the chain runs on its glyphs.
 *
 * @tag fx-text
 * @slot - The text, with any inline elements.
 * @fires {CustomEvent<string>} fx-letter - A reveal has come to a letter; `detail` is its text.
 * @fires {CustomEvent<null>} fx-reveal-end - All of a revealed text shows.
 * @cssprop --fx-letters - Motions that are added after `letters`, on the text or on any part of it.
 * @cssstate revealing - Some of the text has yet to be typed out.
 */
export class FxText extends ContentElement {
  static {
    reflect(this.prototype, TEXT_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames(TEXT_ATTRIBUTES)];
  }

  #reveals = false;

  constructor() {
    super(TEXT_KIND);
  }

  /** Shows the rest of a text that is being typed out, at once. */
  finishReveal(): void {
    if (!this.hasAttribute('reveal')) return;
    const finishing = ownCore(this).features.use<Letters>('letters', (letters) =>
      letters.finishReveal(),
    );
    // Code that does not load is the element's error.
    finishing?.catch(() => {});
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const { clock, surface } = ownCore(this);
    const reveals = this.hasAttribute('reveal') && !clock.reduced;
    // The real text would give the line away until the first picture covers it.
    if (reveals && !this.#reveals && !surface.hasPicture) this.selectSource().cover();
    this.#reveals = reveals;
  }
}

export interface FxText {
  /** Motions of the letters, as a chain: `wave`, `shake`, `bounce`, `swing`, `pulse`, `rainbow`. @attr letters */
  get letters(): string | null;
  set letters(value: Settable);
  /** Types the text out at so many letters a second; 30 if empty. @attr reveal */
  get reveal(): number | string | null;
  set reveal(value: Settable<string | number | boolean>);
  /** How each letter of a reveal arrives; at once unless set. @attr reveal-letters */
  get revealLetters(): 'fade' | 'pop' | 'drop' | 'rise' | null;
  set revealLetters(value: Settable<'fade' | 'pop' | 'drop' | 'rise'>);
}
