import { art } from './art.js';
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

function heap() {
  globalThis.gc?.();
  return performance.memory?.usedJSHeapSize;
}

/** Moves the scene to a pose, for a screenshot. */
export let pose;

const MEASURES = {
  async moving(contender, image, count) {
    const step = await contender(image, count);
    pose = (t) =>
      timeFrames(
        () => step(t),
        (frames) => frames === 2,
      );
    // Long enough to compile, and to fill the browser's queue of frames.
    await timeFrames(step, (frames, ms) => frames >= 5 && ms > 700);
    return { ms: await timeFrames(step, (frames, ms) => frames >= 3 && ms > 2000) };
  },

  async appearing(contender, image, count) {
    const insert = await contender();
    await sleep(300);
    const before = heap();
    const tasks = [0];
    if (PerformanceObserver.supportedEntryTypes.includes('longtask')) {
      new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
    }
    await sleep(50);
    const start = performance.now();
    // Asked for ahead of the contender's, so that this callback is the first of each frame.
    let next = frame();
    const { shows, bytes } = insert(image, count, visible());
    do {
      await next;
      next = frame();
      // Some contenders draw before a frame and some within it, so they are asked just before its paint.
      await beforePaint();
    } while (!shows());
    // The next frame begins only once that one is on its way to the screen.
    await next;
    const ms = performance.now() - start;
    await sleep(500);
    return {
      ms,
      task: Math.max(...tasks),
      ...(bytes && { heap: heap() - before, bytes: bytes() }),
    };
  },

  async scrolling(contender, image, count) {
    const { shows } = (await contender())(image, count, visible());
    do await sleep(500);
    while (!shows());
    const rows = Math.floor((document.documentElement.scrollHeight - innerHeight) / 64);
    const ms = await timeFrames(
      (row) => scrollTo(0, (row + 1) * 64),
      (frames) => frames === rows,
    );
    await sleep(500);
    return {
      ms,
      again: await timeFrames(
        (row) => scrollTo(0, (rows - row - 1) * 64),
        (frames) => frames === rows,
      ),
    };
  },
};

export async function measure(sceneName, contenderName) {
  const { kind, art: picture, count = 1, contenders } = SCENES[sceneName];
  return MEASURES[kind](contenders[contenderName], await art(...picture), count);
}

export function renderer() {
  const gl = document.createElement('canvas').getContext('webgl2');
  return gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
}
