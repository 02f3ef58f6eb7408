import { picture } from '../support/pixels.js';

const FRAMES = 6;
/** Each frame is one pixel, whose red is its index. */
const STRIP = picture(FRAMES, 1, (x) => [x / 255, 0, 0, 1]).url;

const tag = (name: string, from: number, to: number, direction = 'forward') => ({
  name,
  from,
  to,
  direction,
});

/** As Aseprite writes one. Frame 4 has a name with a space. */
export const SHEET = {
  frames: Array.from({ length: FRAMES }, (_, x) => ({
    filename: x === 4 ? 'big swing' : `f${x}`,
    frame: { x, y: 0, w: 1, h: 1 },
    duration: 20,
  })),
  meta: {
    image: STRIP,
    frameTags: [
      tag('idle', 0, 1),
      tag('attack', 2, 5),
      tag('back', 2, 5, 'reverse'),
      tag('sway', 2, 4, 'pingpong'),
    ],
  },
};

/** Gathers an element's cues, and `end` for each end of an animation. */
export function eventsOf(element: Element) {
  const events: string[] = [];
  element.addEventListener('fx-cue', ({ detail }) => events.push(detail));
  element.addEventListener('fx-animation-end', () => events.push('end'));
  return events;
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Blocks the page, as a slow display does. */
export function stall(ms: number) {
  for (const end = performance.now() + ms; performance.now() < end;);
}
