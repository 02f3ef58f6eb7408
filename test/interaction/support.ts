import { sendMouse } from '@web/test-runner-commands';
import { until } from '../support/page.js';
import { picture } from '../support/pixels.js';

export const RED = [1, 0, 0, 1];
export const GREEN = [0, 1, 0, 1];
export const BLUE = [0, 0, 1, 1];

/** A picture of cells, each `#` opaque, `+` just over half so, `-` just under, or `.` clear. */
export function cells(rows: string[], size = 1, color = RED) {
  const alphas = { '#': 1, '+': 0.55, '-': 0.45, '.': 0 };
  return picture(rows[0].length * size, rows.length * size, (x, y) =>
    color.map((channel) => channel * alphas[rows[Math.floor(y / size)][Math.floor(x / size)]]),
  ).url;
}

export const moveTo = (x: number, y: number) =>
  sendMouse({ type: 'move', position: [Math.round(x), Math.round(y)] });
export const clickAt = (x: number, y: number) => sendMouse({ type: 'click', position: [x, y] });

/** Holds each animation that is played at its start, for the test to move. */
export function holdPlays() {
  const { play } = Animation.prototype;
  const plays: Animation[] = [];
  beforeEach(() => {
    plays.length = 0;
    Animation.prototype.play = function () {
      this.pause();
      plays.push(this);
    };
  });
  afterEach(() => {
    Animation.prototype.play = play;
  });
  return {
    plays,
    /** Moves the play of this number to a share of its time, once it has started. */
    async seek(index: number, share: number) {
      await until(() => plays[index], `play ${index}`);
      if (share === 1) plays[index].finish();
      else plays[index].currentTime = share * Number(plays[index].effect.getTiming().duration);
    },
  };
}
