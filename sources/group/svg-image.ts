// Has the browser paint markup for us, as an SVG image. Such an image can load nothing itself.
import { NO_CORS } from '../bitmap.js';
import { weakCache } from '../weak-cache.js';

export const SVG = 'http://www.w3.org/2000/svg';

const images = weakCache<HTMLImageElement>();

/** Computed values have their URLs in double quotes. */
const URL_TOKEN = /url\("((?:[^"\\]|\\.)*)"\)/g;

async function toDataUrl(url: string): Promise<string> {
  if (url.startsWith('data:')) return url;
  const response = await fetch(url, { cache: 'force-cache' }).catch(() => {
    throw new Error(`"${url}" did not load, or ${NO_CORS}`);
  });
  if (!response.ok) throw new Error(`"${url}" did not load (${response.status}). Check the URL.`);
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return reader.result as string;
}

/** A computed value with the files that it names put into it. */
export async function embedUrls(value: string): Promise<string> {
  const urls = await Promise.all([...value.matchAll(URL_TOKEN)].map(([, url]) => toDataUrl(url)));
  return value.replace(URL_TOKEN, () => `url("${urls.shift()}")`);
}

export function serialize(svg: Element): string {
  return new XMLSerializer().serializeToString(svg);
}

/** From a `blob:` URL, a `foreignObject` would taint the canvas. */
export function loadSvg(markup: string): Promise<HTMLImageElement> {
  return images(markup, async () => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
    await image.decode().catch(() => {
      throw new Error('The Content Security Policy of the page must allow "img-src data:".');
    });
    return image;
  });
}
