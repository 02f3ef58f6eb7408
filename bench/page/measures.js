import { art, load } from './art.js';
import { SCENES } from './scenes.js';

const frame = () => new Promise(requestAnimationFrame);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Size observers run after the frame callbacks, and in the order in which they were made. */
const beforePaint = () =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
  });

/** The mean time from one frame callback to the next, which holds all that the browser does for a frame. */
async function timeFrames(step, done) {
  await frame();
  const start = performance.now();
  let count = 0;
  do {
    step(count++);
    await frame();
  } while (!done(count, performance.now() - start));
  return (performance.now() - start) / count;
}

/** Sprites of 64 px that fit in the viewport, wholly or in part. */
const visible = () => Math.floor(document.body.clientWidth / 64) * Math.ceil(innerHeight / 64);

/** The rows of 1,000 sprites that lie below the viewport. Longer pages scroll as far. */
const ROWS = 41;

const scrollThrough = (rowAt) =>
  timeFrames(
    (step) => scrollTo(0, rowAt(step) * 64),
    (frames) => frames === ROWS,
  );

async function appear(contender, image, count) {
  const page = (await contender())(image, count, visible());
  do await frame();
  while (!page.shows());
  return page;
}

/**
 * Gives a function that tells the longest task so far, or 0 where none took over 50 ms. It leaves out
 * the task that inserted the elements, at a time, and the one that made the first WebGL context.
 */
function observeTasks() {
  if (!PerformanceObserver.supportedEntryTypes.includes('longtask')) return () => undefined;
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  let contextTime;
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (type, ...options) {
      if (type.startsWith('webgl')) contextTime ??= performance.now();
      return getContext.call(this, type, ...options);
    };
  }
  const holds = ({ startTime, duration }, time) =>
    startTime <= time && time <= startTime + duration;
  return (insertionTime) => {
    const others = tasks.filter((task) => !holds(task, insertionTime) && !holds(task, contextTime));
    return Math.max(0, ...others.map(({ duration }) => duration));
  };
}

/**
 * The median time from the start of a frame callback to the `clear()` with which it begins to draw.
 * For our elements, that is the time to read their scenes and plan them.
 */
async function timePlanning(run) {
  const times = [];
  let start;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      start = performance.now();
      callback(time);
      start = undefined;
    });
  const { prototype } = WebGL2RenderingContext;
  const { clear } = prototype;
  prototype.clear = function (mask) {
    if (start) times.push(performance.now() - start);
    start = undefined;
    clear.call(this, mask);
  };
  await run();
  window.requestAnimationFrame = request;
  prototype.clear = clear;
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** Moves the scene to a pose, for a screenshot. */
export let pose;

const MEASURES = {
  async moving(contender, image, count, warmUpFrames = 5) {
    const moveTo = await contender(image, count);
    // Time goes on after the warm-up, so that a scene repeats only where it means to.
    let time = 0;
    const step = () => moveTo(time++);
    pose = (t) =>
      timeFrames(
        () => moveTo(t),
        (frames) => frames === 2,
      );
    // Long enough to compile, and to fill the browser's queue of frames.
    await timeFrames(step, (frames, ms) => frames >= warmUpFrames && ms > 700);
    let ms;
    const planning = await timePlanning(async () => {
      ms = await timeFrames(step, (frames, elapsed) => frames >= 3 && elapsed > 2000);
    });
    return { ms, planning };
  },

  /** For loops of eight frames, after their first three passes. */
  movingInLoops: (contender, image, count) => MEASURES.moving(contender, image, count, 24),

  /** Also the time for each million pixels of our canvases, overhang included. */
  async movingPerPixel(contender, image, count) {
    const { ms } = await MEASURES.moving(contender, image, count);
    let pixels = 0;
    for (const { shadowRoot } of document.querySelectorAll('fx-sprite')) {
      const { width, height } = shadowRoot.querySelector('canvas');
      pixels += width * height;
    }
    return { ms, 'per megapixel': (ms * 1e6) / pixels };
  },

  async appearing(contender, image, count) {
    const insert = await contender();
    await sleep(300);
    const longestTask = observeTasks();
    await sleep(50);
    const start = performance.now();
    // Asked for ahead of the contender's, so that this callback is the first of each frame.
    let next = frame();
    const { shows } = insert(image, count, visible());
    do {
      await next;
      next = frame();
      // Some contenders draw before a frame and some within it, so they are asked just before its paint.
      await beforePaint();
    } while (!shows());
    // The next frame begins only once that one is on its way to the screen.
    await next;
    const ms = performance.now() - start;
    // What is drawn afterwards, in idle time, counts too.
    await sleep(1500);
    return { ms, task: longestTask(start) };
  },

  /** Elements are inserted far below the view, where nothing needs drawing. */
  async inserting(contender, image, count) {
    const insert = await contender();
    document.body.style.paddingTop = '10000px';
    await sleep(300);
    const start = performance.now();
    insert(image, count, 0);
    for (let i = 0; i < 3; i++) await frame();
    const ms = performance.now() - start;
    // For the screenshot that shows them to be real.
    scrollTo(0, 10_000);
    await sleep(2000);
    return { ms };
  },

  async scrolling(contender, image, count) {
    const { bytes } = await appear(contender, image, count);
    await sleep(2000);
    const ms = await scrollThrough((row) => row + 1);
    await sleep(500);
    return { ms, again: await scrollThrough((row) => ROWS - row - 1), bytes: bytes?.() };
  },

  /** The time to appear. Then, once all is at rest, the memory and the time of a frame that scrolls. */
  async resting(contender, image, count) {
    const insert = await contender();
    document.body.style.paddingBottom = '100vh';
    await sleep(300);
    const start = performance.now();
    const { bytes } = await appear(() => insert, image, count);
    const appearing = performance.now() - start;
    await sleep(2500);
    return { ms: await scrollThrough((row) => (row % 2) / 2), appearing, bytes: bytes() };
  },

  async rushing(contender, image, count) {
    await appear(contender, image, count);
    return { ms: await scrollThrough((row) => row + 1) };
  },
};

export async function measure(sceneName, contenderName) {
  const { kind, art: picture, file, count = 1, contenders } = SCENES[sceneName];
  const image = await (file ? load(file) : art(...picture));
  return MEASURES[kind](contenders[contenderName], image, count);
}

export function renderer() {
  const gl = document.createElement('canvas').getContext('webgl2');
  return gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
}
