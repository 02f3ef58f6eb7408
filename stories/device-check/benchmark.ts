// How many frames a second a few busy scenes reach. The screen's own rate is the ceiling.
import type { FxSprite } from '../../entries/index.js';
import { paint, urlOf } from './pictures.js';

const DURATION = 1500;
/** The first frames of a motion compile its programs for another context. */
const WARM_UP_FRAMES = 8;

interface Scene {
  count: number;
  /** Of each sprite, in CSS pixels. */
  side: number;
  effect: string;
}

export const SCENES: Record<string, Scene> = {
  'an empty page': { count: 0, side: 0, effect: 'none' },
  '100 moving sprites': { count: 100, side: 28, effect: 'wave' },
  'one large sprite with a blur and a glow': { count: 1, side: 280, effect: 'wave blur(8) glow' },
};

export async function framesPerSecond(
  { count, side, effect }: Scene,
  room: HTMLElement,
): Promise<number> {
  const src = urlOf(
    paint(64, 64, (x, y) => [x * 4, y * 4, 200, Math.hypot(x - 32, y - 32) < 28 ? 255 : 0]),
  );
  // Each has its own time, since equal pictures are drawn once.
  const sprite = (_: unknown, i: number): string =>
    `<fx-sprite src="${src}" alt="" width="${side}" effect="${effect}" time="${i * 37}ms" motion="always"></fx-sprite>`;
  room.innerHTML = Array.from({ length: count }, sprite).join('');
  await Promise.all([...room.children].map((element) => (element as FxSprite).rendered()));

  for (let i = 0; i < WARM_UP_FRAMES; i++) await new Promise(requestAnimationFrame);
  const start = await new Promise(requestAnimationFrame);
  let frames = 0;
  let elapsed = 0;
  for (; elapsed < DURATION; frames++) elapsed = (await new Promise(requestAnimationFrame)) - start;
  room.replaceChildren();
  return (frames * 1000) / elapsed;
}
