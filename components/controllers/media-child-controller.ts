import type { ReactiveController } from '@lit/reactive-element';
import type { SourceImage } from '../../sources/image-source.js';
import { CanvasImage, childSize, copyOfImage, VideoImage } from '../../sources/media.js';
import type { Size } from '../../sources/scene.js';
import { childStyleRule, hasInlineSize } from '../css/child-style.js';
import { type MutationListener, observeMutations } from '../dom/mutation-observer.js';
import type { Host } from './host.js';
import type { Loads } from './loads.js';
import type { Problems } from './problems.js';

type Media = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

export interface MediaChildOptions {
  container: HTMLElement;
  slot: string;
  problems: Problems;
  /** The child has loaded, failed or changed. */
  onChange(): void;
}

const EVENTS = ['load', 'error', 'loadstart', 'loadeddata', 'resize', 'seeked', 'emptied'];
/** The attributes of a child, or of its `<source>`, that decide what the element shows or says. */
const ATTRIBUTES = /^(src|srcset|sizes|media|width|height|style|alt|controls)$/;
/** Children that are not meant to show. */
const UNSEEN = 'script, noscript, style, link, template, fx-shader';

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

/** A child that would vanish, as the message names it. */
function strayChild(host: Element, slot: string, source?: Element): string | undefined {
  for (let node = host.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.TEXT_NODE && !slot && node.nodeValue!.trim()) return 'text';
    const child = node as Element;
    const isStray = child.slot === slot && child !== source && !child.matches(UNSEEN);
    if (isStray) return `<${child.localName}>`;
  }
  return undefined;
}

/** Finds and follows a child `<img>`, `<picture>`, `<video>` or `<canvas>` that is the source. */
export class MediaChildController implements ReactiveController, MutationListener {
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

  /** The child is a video whose controls the user can reach. In a button's face, none can be. */
  get hasControls(): boolean {
    const { media } = this;
    return !!media && isVideo(media) && media.controls && !this.#options.slot;
  }

  hostUpdate(): void {
    this.find();
  }

  find(): void {
    const child = this.#host.firstElementChild ? this.#findChild() : undefined;
    const inner = child?.localName === 'picture' ? child.querySelector(':scope > img') : child;
    const media = (inner as Media | null) ?? undefined;
    if (media !== this.media) this.#image = undefined;
    this.media = media;
    if (child) this.#observe(child);
    if (media && !this.#slot) this.#addSlot();
    if (this.#slot) this.#slot.inert = !this.hasControls;
    this.#reportStray(child);
  }

  /** Has a lazy image load wherever it is. It is lazy again when it has. */
  demand(): void {
    const { media } = this;
    if (!media || !isImage(media) || media.complete || media.loading !== 'lazy') return;
    const restore = (): void => {
      media.loading = 'lazy';
    };
    media.loading = 'eager';
    media.decode().then(restore, restore);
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

  attributeChanged(name: string): void {
    if (ATTRIBUTES.test(name)) this.#options.onChange();
  }

  childrenChanged(): void {
    this.#options.onChange();
  }

  #findChild(): Element | undefined {
    const isSource = (child: Element): boolean =>
      child.slot === this.#options.slot && child.matches('img, picture, video, canvas');
    return [...this.#host.children].find(isSource);
  }

  /** No event tells that a child has begun to load something else. */
  #observe(child: Element): void {
    for (const element of [child, ...child.querySelectorAll('img, source')]) {
      observeMutations(element, this);
    }
  }

  #reportStray(source?: Element): void {
    const { slot, problems } = this.#options;
    const stray = strayChild(this.#host, slot, source);
    const message =
      stray &&
      `Its child ${stray} cannot be shown. Give it one <img>, <picture>, <video> or <canvas>, ` +
        `and end it with </${this.#host.localName}>.`;
    problems.set('children', message);
  }

  /** The child stays rendered, since a hidden one would neither lazy-load nor autoplay. */
  #addSlot(): void {
    const { container, slot: name } = this.#options;
    this.#slot = Object.assign(document.createElement('slot'), { name });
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
    const bitmap = url ? loads.image(url, () => copyOfImage(image)) : undefined;
    return bitmap && { bitmap, size: this.size };
  }

  #loadVideo(video: HTMLVideoElement, loads: Loads): SourceImage | undefined {
    if (video.error || (this.#failed && video.networkState === video.NETWORK_NO_SOURCE)) {
      throw new Error(`Video "${video.currentSrc}" did not load. Check its URL and format.`);
    }
    if (video.readyState === video.HAVE_NOTHING) this.#image = undefined;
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
