// A child `<img>`, `<picture>`, `<video>` or `<canvas>` as the source.
import type { SourceImage } from '../../../sources/image-source.js';
import { CanvasImage, childSize, VideoImage } from '../../../sources/media.js';
import { requestKey } from '../../../sources/request.js';
import type { Size } from '../../../sources/scene.js';
import { requestShownImage } from '../../../sources/shown-image.js';
import type { ChildImage, Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import type { Loads } from '../../core/loads.js';
import {
  type MutationListener,
  observeMutations,
  unobserveMutations,
} from '../../dom/mutation-observer.js';
import { childStyleRule, hasInlineSize } from './child-style.js';
import stylesheet from './media-child.css?inline';

type Media = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

const EVENTS = ['load', 'error', 'loadstart', 'loadeddata', 'resize', 'seeked', 'emptied'];
/** The attributes of a child, or of its `<source>`, that decide which file it requests. */
const FILE_ATTRIBUTES = /^(src|srcset|sizes|media|crossorigin|referrerpolicy)$/;
/** Those that decide the element's size or what it says. */
const BOX_ATTRIBUTES = /^(width|height|style|alt|controls)$/;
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

/** Finds and follows the child that is the source. */
class MediaChild implements Feature, ChildImage, MutationListener {
  readonly stylesheet = stylesheet;
  readonly #context: FeatureContext;
  readonly #host: HTMLElement;
  readonly #slotName: string;
  #media?: Media;
  #observed: Element[] = [];
  #slot?: HTMLSlotElement;
  /** Of a video or a canvas, at its present size. */
  #image?: VideoImage | CanvasImage;
  #failed = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#host = context.host;
    this.#slotName = context.traits.sourceSlot!;
  }

  get child(): ChildImage | undefined {
    return this.#media && this;
  }

  get alt(): string | null {
    return this.#media!.getAttribute('alt');
  }

  get childUrl(): string | undefined {
    const media = this.#media;
    return media && isImage(media) ? media.currentSrc || media.src : undefined;
  }

  get size(): Size | undefined {
    const media = this.#media;
    if (!media) return undefined;
    const size = ownSize(media);
    // The child's attributes then size the host, and leave the picture its own size and ratio.
    if (isImage(media) && hasInlineSize(media) && size.every(Boolean)) return size;
    return childSize(media, ...size);
  }

  get styleRule(): string {
    const media = this.#media;
    return media && isImage(media) ? childStyleRule(media, this.#host) : '';
  }

  /** In a button's face, no controls can be reached. */
  get hasControls(): boolean {
    const media = this.#media;
    return !!media && isVideo(media) && media.controls && !this.#slotName;
  }

  beforeUpdate(): void {
    const child = this.#host.firstElementChild ? this.#findChild() : undefined;
    const inner = child?.localName === 'picture' ? child.querySelector(':scope > img') : child;
    const media = (inner as Media | null) ?? undefined;
    if (media !== this.#media) {
      this.#image = undefined;
      this.#context.invalidate('files');
    }
    this.#media = media;
    this.#observe(child ? [child, ...child.querySelectorAll('img, source')] : []);
    if (media && !this.#slot) this.#addSlot();
    if (this.#slot) this.#slot.inert = !this.hasControls;
    this.#reportStray(child);
  }

  /** Makes a lazy image load wherever it is. It is lazy again afterwards. */
  demanded(): void {
    const media = this.#media;
    if (!media || !isImage(media) || media.complete || media.loading !== 'lazy') return;
    const restore = (): void => {
      media.loading = 'lazy';
    };
    media.loading = 'eager';
    media.decode().then(restore, restore);
  }

  load(loads: Loads): SourceImage | undefined {
    const media = this.#media!;
    if (isImage(media)) return this.#loadImage(media, loads);
    return isVideo(media) ? this.#loadVideo(media, loads) : this.#canvasImage(media);
  }

  redraw(): void {
    const media = this.#media;
    if (media && !isImage(media) && !isVideo(media)) this.#canvasImage(media)?.copy();
  }

  handleEvent({ type, target }: Event): void {
    if (!this.#observed.includes(target as Element)) return;
    this.#failed = type === 'error';
    if (type === 'emptied') this.#image = undefined;
    const showsAnotherFrame = type === 'seeked' || type === 'loadeddata';
    if (showsAnotherFrame && this.#image instanceof VideoImage) this.#image.markChanged();
    this.#context.invalidate('files');
  }

  attributeChanged(name: string): void {
    if (FILE_ATTRIBUTES.test(name)) this.#context.invalidate('files');
    else if (BOX_ATTRIBUTES.test(name)) this.#context.invalidate('frames');
  }

  childrenChanged(): void {
    this.#context.invalidate('files');
  }

  #findChild(): Element | undefined {
    const isSource = (child: Element): boolean =>
      child.slot === this.#slotName && child.matches('img, picture, video, canvas');
    return [...this.#host.children].find(isSource);
  }

  /** No event says that a child has begun to load something else. */
  #observe(elements: Element[]): void {
    for (const old of this.#observed) if (!elements.includes(old)) unobserveMutations(old, this);
    for (const element of elements) observeMutations(element, this);
    this.#observed = elements;
  }

  #reportStray(source?: Element): void {
    const stray = strayChild(this.#host, this.#slotName, source);
    const message =
      stray &&
      `Its child ${stray} cannot be shown. Give it one <img>, <picture>, <video> or <canvas>, ` +
        `and end it with </${this.#host.localName}>.`;
    this.#context.problems.set('children', message);
  }

  /** The child stays rendered, since a hidden one would neither lazy-load nor autoplay. */
  #addSlot(): void {
    const { container } = this.#context;
    this.#slot = Object.assign(document.createElement('slot'), { name: this.#slotName });
    container.append(this.#slot);
    container.classList.add('has-child');
    for (const type of EVENTS) this.#host.addEventListener(type, this, true);
  }

  #loadImage(image: HTMLImageElement, loads: Loads): SourceImage | undefined {
    if (!image.complete) {
      loads.pending = true;
      return undefined;
    }
    const url = image.currentSrc || image.src;
    if (!url) return undefined;
    const { crossOrigin } = this.#context.settings;
    const key = `child ${image.naturalWidth} ${crossOrigin} ${requestKey(url, image)}`;
    const bitmap = loads.use(key, () => requestShownImage(image, crossOrigin));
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

export default {
  name: 'media-child',
  create: (context) => new MediaChild(context),
} satisfies FeatureDefinition;
