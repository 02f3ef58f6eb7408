import type { Rect } from '../../../chain/picture.js';
import type { Assets } from '../assets.js';
import type { Drawing, Members } from '../drawing.js';
import type { Ruler } from '../ruler.js';

/** What all that is painted for one drawing shares. */
export interface PaintContext {
  /** The element whose content is drawn. */
  host: Element;
  ruler: Ruler;
  assets: Assets;
  members: Members;
  drawing: Drawing;
  /** Nothing outside it is painted. */
  reach: Rect;
  /** Lines of text are painted apart from the blocks around them, so that letters can be cut out. */
  linesApart: boolean;
}
