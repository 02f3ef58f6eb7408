import { LitElement } from 'lit';
import type { Editor } from '../editor.js';

/** A part of the playground with state of its own. It renders again whenever its parent does. */
export class View extends LitElement {
  static override properties = { editor: { attribute: false, hasChanged: () => true } };

  declare editor: Editor;

  /** No shadow root, so that the catalog's styles apply. */
  override createRenderRoot(): HTMLElement {
    return this;
  }
}
