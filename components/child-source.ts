import type { Size } from '../renderer/plan/scene.js';
import { type Bitmap, bitmapOf } from '../sources/bitmap.js';
import type { Host } from './host.js';
import type { Loads } from './loads.js';

type Media = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

const EVENTS = ['load', 'error', 'loadstart', 'loadeddata', 'resize', 'seeked', 'emptied'];

/** A child `<img>`, `<picture>`, `<video>` or `<canvas>` as the source. */
export class ChildSource {
  media?: Media;
  readonly #host: Host;
  readonly #slotName: string;
  readonly #onChange: () => void;
  #slot?: HTMLSlotElement;
  #bitmap?: Bitmap;
  #failed = false;
  /** The bitmap's version is that of the child's present pixels. */
  #current = false;

  constructor(host: Host, slotName: string, onChange: () => void) {
    this.#host = host;
    this.#slotName = slotName;
    this.#onChange = onChange;
  }

  /** The size that the child would have on the page. */
  get size(): Size | undefined {
    const { media } = this;
    if (!media) return undefined;
    const [width, height] =
      'videoWidth' in media
        ? [media.videoWidth, media.videoHeight]
        : 'naturalWidth' in media
          ? [media.naturalWidth, media.naturalHeight]
          : [media.width, media.height];
    const [across, down] = ['width', 'height'].map((name) => Number(media.getAttribute(name)));
    const size = [
      across || (down * width) / height || width,
      down || (across * height) / width || height,
    ] as const;
    return size.every((length) => length > 0 && length < Infinity) ? size : undefined;
  }

  /** Looks for the child again. */
  find(): void {
    const { element, box } = this.#host;
    let child = element.firstElementChild;
    while (child && !(child.slot === this.#slotName && child.matches('img,picture,video,canvas')))
      child = child.nextElementSibling;
    const media = (child?.querySelector('picture>img') ?? child) as Media | undefined;
    if (media !== this.media) this.#bitmap = undefined;
    this.media = media && 'width' in media ? media : undefined;
    if (!child || this.#slot) return;
    // The child stays rendered: it shows until the first picture, and a hidden one would neither lazy-load nor autoplay.
    box.append(
      (this.#slot = Object.assign(document.createElement('slot'), {
        name: this.#slotName,
        inert: true,
      })),
    );
    box.classList.add('slotted');
    for (const type of EVENTS) element.addEventListener(type, (event) => this.#hear(event), true);
  }

  /** The child's pixels, as far as they have loaded. */
  bitmap(loads: Loads): Bitmap | undefined {
    const media = this.media!;
    if ('naturalWidth' in media) {
      // Loaded again, from the cache: the element hides its true size under srcset, and may lack CORS.
      if (!media.complete) loads.pending = true;
      const url = media.complete && (media.currentSrc || media.src);
      return url ? loads.image(url) : undefined;
    }
    if (!('videoWidth' in media)) {
      if (this.#bitmap?.width !== media.width || this.#bitmap.height !== media.height)
        this.#copy(media, false);
      return this.#bitmap;
    }
    if (media.error || (this.#failed && media.networkState === media.NETWORK_NO_SOURCE)) {
      loads.problems.push(`Video "${media.currentSrc}" did not load. Check its URL and format.`);
      return undefined;
    }
    if (media.readyState < media.HAVE_CURRENT_DATA && !this.#bitmap) {
      loads.pending =
        !!(media.src || media.srcObject || media.querySelector('source')) &&
        (media.preload !== 'none' || !media.paused);
    } else if (
      media.videoWidth &&
      (this.#bitmap?.width !== media.videoWidth || this.#bitmap.height !== media.videoHeight)
    ) {
      this.#bitmap = bitmapOf(media, media.videoWidth, media.videoHeight);
    }
    return this.#bitmap;
  }

  /** Brings the bitmap up to date, just before it is drawn. */
  refresh(): void {
    const { media } = this;
    if (this.#current || !this.#bitmap || !media) return;
    if ('videoWidth' in media) {
      this.#current = true;
      this.#bitmap.version++;
      media.requestVideoFrameCallback(() => {
        this.#current = false;
        this.#host.advance();
      });
    } else {
      this.redraw();
    }
  }

  redraw(): void {
    const { media } = this;
    if (media && 'getContext' in media) this.#copy(media, true);
  }

  /** A copy, since a WebGL canvas is blank once presented, and a lost context needs the pixels again. */
  #copy(canvas: HTMLCanvasElement, current: boolean): void {
    const { width, height } = canvas;
    const old = this.#bitmap;
    this.#current = current;
    this.#bitmap = undefined;
    if (!width || !height) return;
    const copy = Object.assign(
      (old?.source as HTMLCanvasElement) ?? document.createElement('canvas'),
      { width, height },
    );
    copy.getContext('2d')!.drawImage(canvas, 0, 0);
    this.#bitmap =
      old?.width === width && old.height === height ? old : bitmapOf(copy, width, height);
    this.#bitmap.version++;
  }

  #hear({ type }: Event): void {
    this.#failed = type === 'error';
    if (type === 'emptied') this.#bitmap = undefined;
    if (type === 'loadeddata') this.#current = false;
    if (type === 'seeked' && this.#bitmap) this.#bitmap.version++;
    this.#onChange();
  }
}
