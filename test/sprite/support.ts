import { drawn } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

export const white = solid([1, 1, 1, 1]);
export const red = async (element) => bytesAt(await drawn(element), 0, 0)[0];
export const statesOf = (element) =>
  ['loading', 'ready', 'error', 'fallback'].filter((state) => element.matches(`:state(${state})`));
