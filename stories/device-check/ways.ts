// Every way by which a picture reaches the page. Each shows the negative of the same blocks of
// colour, so what is right follows from arithmetic, at any density of the screen.
import type { FxSprite } from '../../entries/index.js';
import { renderer } from '../../renderer/display/renderer.js';
import { canvasOf, type Color, paint, SIDE, urlOf } from './pictures.js';
import { outputOf, readShown, stillOf } from './shown.js';

const BLOCK = SIDE / 4;
/** A way that has not been taken after both of these is one that the library avoids here. */
const PATIENCE = { milliseconds: 5000, frames: 120 };

/** Shows the blocks in `room`, and gives what shows. It gives nothing if the way is not taken. */
type Way = (room: HTMLElement) => Promise<ImageData | undefined>;

function blockAt(x: number, y: number): Color {
  const [column, row] = [x, y].map((place) => Math.floor(place / BLOCK));
  return [column * 80, row * 80, (column + row) % 2 ? 220 : 30];
}

function negativeAt(x: number, y: number): Color {
  const [red, green, blue] = blockAt(x, y);
  return [255 - red, 255 - green, 255 - blue];
}

export const expectedBlocks = (): ImageData => paint(SIDE, SIDE, negativeAt);

/** Fills each block with the colour at its middle, since edges are soft on some screens. */
function sampled({ data }: ImageData): ImageData {
  const middle = (place: number): number => place - (place % BLOCK) + BLOCK / 2;
  return paint(SIDE, SIDE, (x, y) => {
    const start = (middle(y) * SIDE + middle(x)) * 4;
    return [data[start], data[start + 1], data[start + 2], data[start + 3]];
  });
}

const blocksUrl = (): string => urlOf(paint(SIDE, SIDE, blockAt));

/** `tag` writes one block. */
function blocksAs(tag: (x: number, y: number, color: string) => string): string {
  return Array.from({ length: 16 }, (_, i) => {
    const [x, y] = [(i % 4) * BLOCK, (i >> 2) * BLOCK];
    return tag(x, y, `rgb(${blockAt(x, y)})`);
  }).join('');
}

async function show(
  room: HTMLElement,
  tag: string,
  attributes: string,
  ...content: Node[]
): Promise<FxSprite> {
  room.innerHTML = `<${tag} ${attributes} effect="invert"></${tag}>`;
  const element = room.firstElementChild as FxSprite;
  Object.assign(element.style, {
    display: 'block',
    width: `${SIDE}px`,
    height: `${SIDE}px`,
    padding: '0',
  });
  element.append(...content);
  await element.rendered();
  if (element.error) throw element.error;
  return element;
}

const showSprite = (room: HTMLElement): Promise<FxSprite> =>
  show(room, 'fx-sprite', `src="${blocksUrl()}"`);
const read = async (element: FxSprite): Promise<ImageData> => sampled(await readShown(element));
const nodesOf = (markup: string): Node => document.createRange().createContextualFragment(markup);

/** Calls `step` before each frame, and `isReached` in it. */
async function reaches(isReached: () => unknown, step?: (frame: number) => void): Promise<boolean> {
  const deadline = performance.now() + PATIENCE.milliseconds;
  for (let frame = 0; frame < PATIENCE.frames || performance.now() < deadline; frame++) {
    step?.(frame);
    await new Promise(requestAnimationFrame);
    if (isReached()) return true;
  }
  return false;
}

/** Runs an action between the next frame's callbacks and its paint, which blanks a WebGL canvas. */
async function beforePaint<T>(action: () => Promise<T>): Promise<T> {
  await new Promise(requestAnimationFrame);
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      // The caller goes on in a task of its own, as an observer must not change the layout.
      setTimeout(resolve, 0, action());
    });
    observer.observe(document.documentElement);
  });
}

/** A way that needs no more than attributes. */
function plain(tag: string, attributes: () => string): Way {
  return async (room) => read(await show(room, tag, attributes()));
}

const still: Way = async (room) => {
  const sprite = await showSprite(room);
  return (await reaches(() => stillOf(sprite))) ? read(sprite) : undefined;
};

const loop: Way = async (room) => {
  const sprite = await showSprite(room);
  const before = renderer().images.count;
  let frame = 0;
  let keptFrames = 0;
  // Two pictures in turn. Once both are kept, the right one comes from its bitmap.
  const isKept = await reaches(
    () => renderer().images.count >= before + 2 && ++keptFrames > 2 && frame % 2,
    (next) => sprite.setAttribute('invert-amount', (frame = next) % 2 ? '1' : '0.5'),
  );
  return isKept ? read(sprite) : undefined;
};

const lease: Way = async (room) => {
  const sprite = await showSprite(room);
  Object.assign(sprite.style, { width: '400px', height: '400px' });
  const hasContext = (): boolean => {
    const output = outputOf(sprite);
    return output instanceof HTMLCanvasElement && !output.getContext('2d');
  };
  // A new picture in each frame, by less than a level of colour.
  let changes = 0;
  const change = (): void => sprite.setAttribute('invert-amount', `${1 - ++changes / 1e6}`);
  if (!(await reaches(hasContext, change))) return undefined;
  // Between frames, so that the next one draws it.
  await new Promise((resolve) => setTimeout(resolve));
  change();
  return beforePaint(() => read(sprite));
};

const afterLoss: Way = async (room) => {
  const sprite = await showSprite(room);
  sprite.effect = 'none';
  await sprite.rendered();
  const extension = renderer().gpu.sharedContext()?.gl.getExtension('WEBGL_lose_context');
  if (!extension) return undefined;
  extension.loseContext();
  sprite.effect = 'invert';
  await sprite.rendered();
  return read(sprite);
};

/** The fallback draws no effect, so it is given the negative. */
const fallback: Way = async (room) => {
  const { gpu } = renderer();
  gpu.sharedContext = () => undefined;
  try {
    return await read(await show(room, 'fx-sprite', `src="${urlOf(expectedBlocks())}"`));
  } finally {
    Reflect.deleteProperty(gpu, 'sharedContext');
  }
};

const video: Way = async (room) => {
  const canvas = canvasOf(paint(SIDE, SIDE, blockAt));
  const stream = canvas.captureStream?.();
  if (!stream) return undefined;
  const player = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  // A phone that saves power refuses to play, and then the video never has a frame.
  player.play().catch(() => {});
  try {
    // A stream gets a frame whenever its canvas is drawn on.
    const redraw = (): void => canvas.getContext('2d')!.drawImage(canvas, 0, 0);
    const plays = await reaches(() => player.currentTime > 0 && player.videoWidth, redraw);
    return plays ? await read(await show(room, 'fx-sprite', '', player)) : undefined;
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
};

function svgUrl(): string {
  const rects = blocksAs(
    (x, y, fill) => `<rect x="${x}" y="${y}" width="${BLOCK}" height="${BLOCK}" fill="${fill}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">${rects}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const boxAt = (x: number, y: number): string =>
  `position: absolute; left: ${x}px; top: ${y}px; width: ${BLOCK}px; height: ${BLOCK}px`;

const group: Way = async (room) => {
  const boxes = blocksAs(
    (x, y, color) => `<div style="${boxAt(x, y)}; background: ${color}"></div>`,
  );
  return read(await show(room, 'fx-group', '', nodesOf(boxes)));
};

/** The stem of a bold "I" covers the middle of its box in any font without serifs. */
const text: Way = async (room) => {
  const font = `font: 900 40px/${BLOCK}px sans-serif; display: flex; justify-content: center; overflow: clip`;
  const letters = blocksAs(
    (x, y, color) => `<span style="${boxAt(x, y)}; ${font}; color: ${color}">I</span>`,
  );
  return read(await show(room, 'fx-text', '', nodesOf(letters)));
};

const pixelArtUrl = (): string => urlOf(paint(4, 4, (x, y) => blockAt(x * BLOCK, y * BLOCK)));
const stripUrl = (): string =>
  urlOf(paint(2 * SIDE, SIDE, (x, y) => (x < SIDE ? [0, 0, 0] : blockAt(x - SIDE, y))));

export const WAYS: Record<string, Way> = {
  'a canvas': plain('fx-sprite', () => `src="${blocksUrl()}"`),
  'a still in a shared image': still,
  'a kept frame of a loop': loop,
  'a context of its own': lease,
  'the fallback': fallback,
  'an SVG': plain('fx-sprite', () => `src="${svgUrl()}"`),
  'pixel art': plain('fx-sprite', () => `src="${pixelArtUrl()}" pixelated`),
  'a frame of a grid': plain('fx-sprite', () => `src="${stripUrl()}" columns="2" frame="1"`),
  'a child canvas': async (room) =>
    read(await show(room, 'fx-sprite', '', canvasOf(paint(SIDE, SIDE, blockAt)))),
  'a video': video,
  'a button': plain('fx-button', () => `src="${blocksUrl()}" aria-label="Blocks"`),
  'a nine-slice panel': plain('fx-panel', () => `src="${blocksUrl()}" slice="${BLOCK}"`),
  'a meter': plain('fx-meter', () => `src="${blocksUrl()}" value="1"`),
  'a text': text,
  'a group': group,
  'a context after a loss': afterLoss,
};
