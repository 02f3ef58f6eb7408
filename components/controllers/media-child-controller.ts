import type { ReactiveController } from '@lit/reactive-element';
import type { SourceImage } from '../../sources/image-source.js';
import { CanvasImage, childSize, VideoImage } from '../../sources/media.js';
import type { Size } from '../../sources/scene.js';
import { childStyleRule, hasInlineSize } from '../css/child-style.js';
import type { Host } from './host.js';
import type { Loads } from './loads.js';

type Media = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

export interface MediaChildOptions {
  container: HTMLElement;
  slot: string;
  /** The child has loaded, failed or changed. */
  onChange(): void;
}

const EVENTS = ['load', 'error', 'loadstart', 'loadeddata', 'resize', 'seeked', 'emptied'];

// By name, since `instanceof` fails on an element of another window.
const isImage = (media: Media): media is HTMLImageElement => media.localName === 'img';
const isVideo = (media: Media): media is HTMLVideoElement => media.localName === 'video';

function ownSize(media: Media): Size {
  if (isImage(media)) return [media.naturalWidth, media.naturalHeight];
  if (isVideo(media)) return [media.videoWidth, media.videoHeight];
  return [media.width, media.height];
}

function willLoad(video: HTMLVideoElement): boolean {
  const hasSource = !!(video.src || video.srcObject || video.querySelector('source'));
  return hasSource && (video.preload !== 'none' || !video.paused);
}

/** Finds and follows a child `<img>`, `<picture>`, `<video>` or `<canvas>` that is the source. */
export class MediaChildController implements ReactiveController {
  media?: Media;
  readonly #host: Host;
  readonly #options: MediaChildOptions;
  #slot?: HTMLSlotElement;
  /** Of a video or a canvas, at its present size. */
  #image?: VideoImage | CanvasImage;
  #failed = false;

  constructor(host: Host, options: MediaChildOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** The size that the child would have on the page. */
  get size(): Size | undefined {
    const { media } = this;
    if (!media) return undefined;
    const size = ownSize(media);
    // Its attributes then size the host, and leave the picture its own size and ratio.
    if (isImage(media) && hasInlineSize(media) && size.every(Boolean)) return size;
    return childSize(media, ...size);
  }

  /** A `:host` rule with what a child image says of its own size, fit and corners. */
  get styleRule(): string {
    const { media } = this;
    return media && isImage(media) ? childStyleRule(media, this.#host) : '';
  }

  hostUpdate(): void {
    this.find();
  }

  find(): void {
    const media = this.#host.firstElementChild ? this.#findMedia() : undefined;
    if (media !== this.media) this.#image = undefined;
    this.media = media;
    if (media && !this.#slot) this.#addSlot();
  }

  /** The child's pixels, as far as they have loaded. */
  image(loads: Loads): SourceImage | undefined {
    const media = this.media!;
    if (isImage(media)) return this.#loadImage(media, loads);
    return isVideo(media) ? this.#loadVideo(media, loads) : this.#canvasImage(media);
  }

  /** Takes a child canvas's pixels again. */
  redraw(): void {
    const { media } = this;
    if (media && !isImage(media) && !isVideo(media)) this.#canvasImage(media)?.copy();
  }

  handleEvent({ type }: Event): void {
    this.#failed = type === 'error';
    if (type === 'emptied') this.#image = undefined;
    const showsAnotherFrame = type === 'seeked' || type === 'loadeddata';
    if (showsAnotherFrame && this.#image instanceof VideoImage) this.#image.markChanged();
    this.#options.onChange();
  }

  #findMedia(): Media | undefined {
    const isSource = (child: Element): boolean =>
      child.slot === this.#options.slot && child.matches('img, picture, video, canvas');
    const child = [...this.#host.children].find(isSource);
    const media = child?.localName === 'picture' ? child.querySelector(':scope > img') : child;
    return (media as Media | null) ?? undefined;
  }

  /** The child stays rendered, since a hidden one would neither lazy-load nor autoplay. */
  #addSlot(): void {
    const { container, slot: name } = this.#options;
    this.#slot = Object.assign(document.createElement('slot'), { name, inert: true });
    container.append(this.#slot);
    container.classList.add('has-child');
    for (const type of EVENTS) this.#host.addEventListener(type, this, true);
  }

  /** Loads it again, from the cache: the element hides its size under srcset, and may lack CORS. */
  #loadImage(image: HTMLImageElement, loads: Loads): SourceImage | undefined {
    if (!image.complete) {
      loads.pending = true;
      return undefined;
    }
    const url = image.currentSrc || image.src;
    const bitmap = url ? loads.image(url) : undefined;
    return bitmap && { bitmap, size: this.size };
  }

  #loadVideo(video: HTMLVideoElement, loads: Loads): SourceImage | undefined {
    if (video.error || (this.#failed && video.networkState === video.NETWORK_NO_SOURCE)) {
      throw new Error(`Video "${video.currentSrc}" did not load. Check its URL and format.`);
    }
    if (video.readyState < video.HAVE_CURRENT_DATA && !this.#image) {
      loads.pending ||= willLoad(video);
    } else if (video.videoWidth && !this.#fitsImage(video)) {
      this.#image = new VideoImage(video);
    }
    return this.#image;
  }

  #canvasImage(canvas: HTMLCanvasElement): CanvasImage | undefined {
    if (!this.#fitsImage(canvas)) {
      this.#image = canvas.width && canvas.height ? new CanvasImage(canvas) : undefined;
    }
    return this.#image as CanvasImage | undefined;
  }

  #fitsImage(media: Media): boolean {
    const [width, height] = ownSize(media);
    const bitmap = this.#image?.bitmap;
    return bitmap?.width === width && bitmap.height === height;
  }
}
