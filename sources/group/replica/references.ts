import type { Assets } from '../assets.js';
import { BLANK_IMAGE, dataUrlOf, replaceUrls, textOf } from './files.js';

/** The properties whose `url()` may name an element of an SVG, rather than an image. */
const REFERRING = /^(clip-path|filter|fill|stroke|marker-|mask-image|offset-path)/;

/** What the styles and the markup of a replica refer to: elements of the page, and files. */
export class References {
  /** Elements of the page that are needed beside the content. */
  readonly elements = new Set<Element>();
  /** The markup of SVG files whose elements are needed. */
  readonly documents = new Set<string>();
  readonly #images = new Map<string, string>();
  readonly #assets: Assets;

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** Notes what a value refers to. Images keep their URLs until {@link embed}. */
  inValue(name: string, value: string, element: Element): string {
    return replaceUrls(value, (url) => {
      if (REFERRING.test(name) && url.includes('#')) return this.toElement(url, element);
      this.#images.set(url, this.toImage(url, element));
      return url;
    });
  }

  /** Gives the `#id` by which the replica finds the element that a URL names. */
  toElement(link: string, user: Element): string {
    const [file, id = ''] = link.split('#');
    const url = file && URL.parse(file, user.baseURI)?.href;
    if (url && url !== user.ownerDocument.URL.split('#')[0]) {
      const markup = textOf(url, user, this.#assets) ?? '';
      if (markup.includes('<svg')) this.documents.add(markup.slice(markup.indexOf('<svg')));
    } else {
      const target = (user.getRootNode() as Document).getElementById(id);
      if (target) this.elements.add(target);
    }
    return `#${id}`;
  }

  toImage(link: string, user: Element): string {
    const url = URL.parse(link, user.baseURI)?.href;
    return (url && dataUrlOf(url, user, this.#assets)) ?? BLANK_IMAGE;
  }

  /** CSS with the images that were noted put into it. */
  embed(css: string): string {
    return replaceUrls(css, (url) => this.#images.get(url) ?? url);
  }
}
