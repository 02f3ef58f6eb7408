// The pixels of a child <img>, <video> or <canvas>.
import { type Bitmap, bitmapOf } from './bitmap.js';
import type { SourceImage } from './image-source.js';
import { context2d } from './paint.js';
import type { Size } from './scene.js';

/** The size that a child would have on the page, by its own size and its attributes. */
export function childSize(child: Element, width: number, height: number): Size | undefined {
  const givenWidth = Number(child.getAttribute('width'));
  const givenHeight = Number(child.getAttribute('height'));
  const size: Size = [
    givenWidth || (givenHeight * width) / height || width,
    givenHeight || (givenWidth * height) / width || height,
  ];
  return size.every((length) => length > 0 && length < Infinity) ? size : undefined;
}

/** A video at one size. */
export class VideoImage implements SourceImage {
  readonly bitmap: Bitmap;
  readonly #video: HTMLVideoElement;
  /** The video's time when the bitmap's version last rose. */
  #time: number;
  #observers = 0;

  constructor(video: HTMLVideoElement) {
    this.bitmap = bitmapOf(video, video.videoWidth, video.videoHeight);
    this.#video = video;
    this.#time = video.currentTime;
  }

  get size(): Size | undefined {
    return childSize(this.#video, this.bitmap.width, this.bitmap.height);
  }

  refresh(): void {
    if (!this.#observers && this.#video.currentTime !== this.#time) this.markChanged();
  }

  /** The video shows another frame. */
  markChanged(): void {
    this.#time = this.#video.currentTime;
    this.bitmap.version++;
  }

  observe(onChange: () => void): () => void {
    const video = this.#video;
    let callback = 0;
    const awaitFrame = (): void => {
      video.cancelVideoFrameCallback(callback);
      callback = video.requestVideoFrameCallback(() => {
        this.markChanged();
        awaitFrame();
        onChange();
      });
    };
    this.refresh();
    this.#observers++;
    awaitFrame();
    // Chromium 156 makes the frames of a transparent video only for a moment after each request.
    video.addEventListener('playing', awaitFrame);
    return () => {
      this.#observers--;
      video.cancelVideoFrameCallback(callback);
      video.removeEventListener('playing', awaitFrame);
    };
  }
}

/**
 * A canvas at one size. It is copied, since a WebGL canvas is blank once it has been presented,
 * and a lost context needs the pixels again.
 */
export class CanvasImage implements SourceImage {
  readonly bitmap: Bitmap;
  readonly #canvas: HTMLCanvasElement;
  readonly #copy: CanvasRenderingContext2D;
  /** Until it is first drawn, the page may still be painting it. */
  #settled = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#copy = context2d(canvas.width, canvas.height);
    this.#copy.drawImage(canvas, 0, 0);
    this.bitmap = bitmapOf(this.#copy.canvas, canvas.width, canvas.height);
  }

  refresh(): void {
    if (!this.#settled) this.copy();
  }

  /** Takes the canvas's pixels as they are now. */
  copy(): void {
    const { width, height } = this.#canvas;
    this.#settled = true;
    // `drawImage` throws on an empty canvas.
    if (!width || !height) return;
    this.#copy.reset();
    this.#copy.drawImage(this.#canvas, 0, 0);
    this.bitmap.version++;
  }
}
