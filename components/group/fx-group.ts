import { ContentElement } from '../content/content-element.js';
import { enclosures } from '../dom/controls.js';

/**
 * Draws its content as one picture, and runs its chain on that.
 *
 * @tag fx-group
 * @slot - The content: sprites, text, images and boxes, laid out by the page's CSS.
 */
export class FxGroup extends ContentElement {
  constructor() {
    super();
    enclosures.add(this);
  }
}
