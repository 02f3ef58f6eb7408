import { until } from './page.js';

const totals = { calls: 0, draws: 0, compiles: 0, uploads: 0, frames: 0, styleReads: 0 };

/** Every WebGL2 context that was made since this module loaded. */
export const contexts: WebGL2RenderingContext[] = [];

function watch(owner, name: string, count: (args: unknown[], result) => void) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    count(args, result);
    return result;
  };
}

for (const [name, { value }] of Object.entries(
  Object.getOwnPropertyDescriptors(WebGL2RenderingContext.prototype),
)) {
  if (typeof value !== 'function' || name === 'constructor') continue;
  watch(WebGL2RenderingContext.prototype, name, (args) => {
    totals.calls++;
    if (/^draw(Arrays|Elements)/.test(name)) totals.draws++;
    if (name === 'linkProgram') totals.compiles++;
    if (/^tex(Sub)?Image2D$/.test(name) && args.at(-1)) totals.uploads++;
  });
}
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  watch(prototype, 'getContext', ([type], context) => {
    if (type === 'webgl2' && context && !contexts.includes(context)) contexts.push(context);
  });
}
watch(window, 'requestAnimationFrame', () => totals.frames++);
watch(window, 'getComputedStyle', () => totals.styleReads++);
watch(CSSStyleDeclaration.prototype, 'getPropertyValue', () => totals.styleReads++);

/** Counts the GL calls, draws, compiles, uploads, frame requests and style reads made during `action`. */
export async function count(action: () => unknown) {
  const before = { ...totals };
  await action();
  return Object.fromEntries(
    Object.entries(totals).map(([name, total]) => [name, total - before[name]]),
  );
}

const STILL_FRAMES = 10;

/** Waits until nothing has asked for a frame or called GL for ten frames in a row. */
export function quiet() {
  let work = -1;
  let stillFrames = 0;
  return until(() => {
    const before = work;
    work = totals.calls + totals.frames;
    stillFrames = work === before ? stillFrames + 1 : 0;
    return stillFrames === STILL_FRAMES;
  }, 'the page going still');
}

export function liveContexts() {
  return contexts.filter((gl) => !gl.isContextLost());
}

export function loseContexts() {
  for (const gl of liveContexts()) gl.getExtension('WEBGL_lose_context').loseContext();
}
