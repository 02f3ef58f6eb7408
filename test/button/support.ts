import { mount } from '../support/page.js';
import { solid } from '../support/pixels.js';

export const face = solid([0, 0.4, 0.8, 1], 90, 30).url;

export async function button(attributes: string, label = 'Go', before = '') {
  const element = mount(`${before}<fx-button ${attributes}>${label}</fx-button>`).querySelector(
    'fx-button',
  );
  await element.rendered();
  return element;
}
