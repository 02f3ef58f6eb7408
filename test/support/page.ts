import { util } from 'chai';
import { read, readPng } from './pixels.js';

const mounted: Element[] = [];

afterEach(function () {
  for (const element of mounted.splice(0)) element.remove();
  // The runner clones a failure's values, and hangs on one that cannot be cloned, such as an element.
  const { err } = this.currentTest;
  for (const key of ['actual', 'expected'])
    if (err && Object(err[key]) === err[key]) err[key] = util.inspect(err[key], false, 4);
});

/** Adds markup in a container that goes when the test ends. */
export function mount(html = '') {
  const container = document.createElement('div');
  container.innerHTML = html;
  mounted.push(container);
  return document.body.appendChild(container);
}

/** An `<fx-sprite>` with these attributes, on the page. */
export function sprite(attributes: Record<string, unknown>, parent: Element = mount()) {
  const element = document.createElement('fx-sprite');
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/** What shows the element's picture: a canvas or, once the picture rests, a still. */
export function canvasOf(element): HTMLElement {
  return element.shadowRoot.querySelector('[part~=canvas]');
}

/** The image that an element's still is a part of, and that part; nothing for a canvas. */
export function stillOf(element) {
  const picture = canvasOf(element)?.firstElementChild as HTMLElement;
  if (!picture) return undefined;
  const { borderImageSource, borderImageSlice } = picture.style;
  const url = /"(.*)"/.exec(borderImageSource)[1];
  // The library holds this image, so the browser gives it at once.
  const image = Object.assign(new element.ownerDocument.defaultView.Image(), { src: url });
  const insets = borderImageSlice.match(/\d+/g).map(Number);
  const [top, right = top, bottom = top, left = right] = insets;
  const [width, height] = [image.naturalWidth - left - right, image.naturalHeight - top - bottom];
  return { url, image, left, top, width, height };
}

/** What the element shows just now, without asking it to draw. */
export function showing(element) {
  const still = stillOf(element);
  if (!still) return read(canvasOf(element));
  const { image, left, top, width, height } = still;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true }).drawImage(image, -left, -top);
  return read(canvas);
}

/** How many pixels wide and high that is; 0 where nothing shows. */
export function pixelSizeOf(element): { width: number; height: number } {
  const { width = 0, height = 0 } = stillOf(element) ?? canvasOf(element) ?? {};
  return { width, height };
}

/** The element's picture once drawn, overhang included. */
export async function drawn(element) {
  return readPng(await element.toBlob());
}

/**
 * The element's canvas once drawn, with `left` and `top`: where the element's box starts in it. The canvas
 * may have a transparent margin around the overhang.
 */
export async function placed(element) {
  await element.rendered();
  const pixels = showing(element);
  const canvas = canvasOf(element).getBoundingClientRect();
  const box = element.getBoundingClientRect();
  const scale = pixels.width / canvas.width;
  return {
    ...pixels,
    left: Math.round((box.left - canvas.left) * scale),
    top: Math.round((box.top - canvas.top) * scale),
  };
}

/** The picture that a sprite with these attributes draws. Fails if the sprite has an error. */
export async function draw(attributes: Record<string, unknown>) {
  const element = sprite(attributes);
  const pixels = await drawn(element);
  if (element.error) throw element.error;
  element.remove();
  return pixels;
}

const requestFrame = requestAnimationFrame.bind(window);

/** Waits for frames, unseen by the spy on frame callbacks. */
export async function frames(count = 1) {
  while (count--) await new Promise(requestFrame);
}

/** Checks once a frame until the condition holds. */
export async function until(condition: () => unknown, what = String(condition)) {
  const deadline = performance.now() + 20_000;
  for (let checks = 0; !(await condition()); checks++) {
    // Counting too keeps one long stall of the machine from using up the wait.
    if (performance.now() > deadline && checks > 60) throw new Error(`Never happened: ${what}`);
    await frames();
  }
}

export function nextEvent(target: EventTarget, type: string) {
  return new Promise<CustomEvent>((resolve) =>
    target.addEventListener(type, resolve, { once: true }),
  );
}
