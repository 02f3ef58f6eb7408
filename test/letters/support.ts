import { mount, placed } from '../support/page.js';
import { at, crop, type Pixels } from '../support/pixels.js';

const FONT = "font: 24px/36px 'DejaVu Sans'; color: #000";
/** In pixels. No picture of these tests reaches further past its box. */
const MARGIN = 24;

/** An `<fx-text>` on whole pixels, with a box of its own. */
export function text(attributes: string, content: string, style = '', parent = mount()) {
  const box = `display: block; width: 300px; height: 72px; ${FONT}; ${style}`;
  parent.insertAdjacentHTML('beforeend', `<fx-text ${attributes}>${content}</fx-text>`);
  const element = parent.lastElementChild as HTMLElementTagNameMap['fx-text'];
  element.style.cssText = box + ';' + element.style.cssText;
  return element;
}

/** The picture over the element's box and a {@link MARGIN}, however large its overhang is. */
export async function pictureOf(element) {
  const pixels = await placed(element);
  if (element.error) throw element.error;
  const [width, height] = [element.offsetWidth, element.offsetHeight];
  const [left, top] = [pixels.left - MARGIN, pixels.top - MARGIN];
  return crop(pixels, left, top, width + 2 * MARGIN, height + 2 * MARGIN);
}

/** The picture at a time of a paused element. */
export function pictureAt(element, time: number) {
  element.time = time;
  return pictureOf(element);
}

/** How many pixels' worth is painted, and where its middle is. */
export function inkOf(pixels: Pixels, { x = 0, y = 0, width, height } = pixels as never) {
  let [amount, sumX, sumY] = [0, 0, 0];
  for (let row = Math.ceil(y); row + 1 <= y + height; row++) {
    for (let column = Math.ceil(x); column + 1 <= x + width; column++) {
      const alpha = at(pixels, column, row)[3];
      amount += alpha;
      sumX += alpha * column;
      sumY += alpha * row;
    }
  }
  return { amount, x: sumX / amount, y: sumY / amount };
}

/** Where the browser has laid a part of the text out, in {@link pictureOf}. */
export function rectOf(element: Element, part: string | Element) {
  let rect = typeof part === 'string' ? undefined : part.getBoundingClientRect();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!rect && texts.nextNode()) {
    const start = texts.currentNode.textContent.indexOf(part as string);
    if (start < 0) continue;
    const range = new Range();
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + (part as string).length);
    rect = range.getBoundingClientRect();
  }
  const box = element.getBoundingClientRect();
  const { x, y, width, height } = rect;
  return { x: x - box.x + MARGIN, y: y - box.y + MARGIN, width, height };
}

/** The letters that come, with `END` for `fx-reveal-end`. */
export function listen(element: HTMLElement) {
  const heard: string[] = [];
  element.addEventListener('fx-letter', ({ detail }) => heard.push(detail));
  element.addEventListener('fx-reveal-end', () => heard.push('END'));
  return heard;
}

/** The real text is not hidden. */
export const showsRealText = (element: Element) =>
  !element.shadowRoot.querySelector('slot').matches('.covered');
