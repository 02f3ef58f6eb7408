import { ContentElement } from '../content/content-element.js';

/**
 * Real text with shader effects. The browser lays it out, and the chain runs on its glyphs.
 *
 * @tag fx-text
 * @slot - The text, with any inline elements.
 */
export class FxText extends ContentElement {
  constructor() {
    super();
  }
}
