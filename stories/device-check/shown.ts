// What an element has put on the page. `toBlob()` would draw it anew, by another way.
import { contextOf, loadImage, SIDE } from './pictures.js';

export const outputOf = (element: Element): HTMLElement | null =>
  element.shadowRoot!.querySelector('[part~=canvas]');

/** The box whose `border-image` is a still, if the element shows one. */
export function stillOf(element: Element): HTMLElement | undefined {
  return (outputOf(element)?.firstElementChild as HTMLElement | null) ?? undefined;
}

/** The element's box, stretched to a square. A WebGL canvas must have been drawn in this frame. */
export async function readShown(element: Element): Promise<ImageData> {
  const output = outputOf(element);
  if (!output) throw new Error('Nothing shows.');
  const [box, place] = [element, output].map((each) => each.getBoundingClientRect());
  const context = contextOf(SIDE);
  context.imageSmoothingEnabled = false;
  context.scale(SIDE / box.width, SIDE / box.height);
  context.translate(place.x - box.x, place.y - box.y);

  const still = stillOf(element);
  if (still) {
    const { borderImageSource, borderImageSlice } = still.style;
    const image = await loadImage(/"(.*)"/.exec(borderImageSource)![1]);
    const [top, right = top, bottom = top, left = right] = borderImageSlice
      .match(/\d+/g)!
      .map(Number);
    const [width, height] = [image.width - left - right, image.height - top - bottom];
    context.drawImage(image, left, top, width, height, 0, 0, place.width, place.height);
  } else {
    context.drawImage(output as HTMLCanvasElement, 0, 0, place.width, place.height);
  }
  return context.getImageData(0, 0, SIDE, SIDE);
}
