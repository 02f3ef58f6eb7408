import { frames, until } from './page.js';

const zero = () => ({ calls: 0, draws: 0, compiles: 0, uploads: 0, frames: 0, styleReads: 0 });
let counts = zero();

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
    counts.calls++;
    if (/^draw(Arrays|Elements)/.test(name)) counts.draws++;
    if (name === 'linkProgram') counts.compiles++;
    if (/^tex(Sub)?Image2D$/.test(name) && args.at(-1)) counts.uploads++;
  });
}
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  watch(prototype, 'getContext', ([type], context) => {
    if (type === 'webgl2' && context && !contexts.includes(context)) contexts.push(context);
  });
}
watch(window, 'requestAnimationFrame', () => counts.frames++);
watch(window, 'getComputedStyle', () => counts.styleReads++);
watch(CSSStyleDeclaration.prototype, 'getPropertyValue', () => counts.styleReads++);

/** Counts the GL calls, draws, compiles, uploads, frame requests and style reads made during `action`. */
export async function count(action: () => unknown) {
  counts = zero();
  await action();
  return { ...counts };
}

/** Waits until nothing has asked for a frame or called GL for ten frames. */
export function quiet() {
  return until(async () => {
    const work = await count(() => frames(10));
    return work.calls + work.frames === 0;
  }, 'the page going still');
}

export function liveContexts() {
  return contexts.filter((gl) => !gl.isContextLost());
}

export function loseContexts() {
  for (const gl of liveContexts()) gl.getExtension('WEBGL_lose_context').loseContext();
}
