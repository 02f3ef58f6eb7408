import type { StoryObj } from '@storybook/web-components-vite';
import dialogue from './examples/dialogue.html?raw';
import letters from './examples/letters.html?raw';
import { example } from './support/page.js';

export default { title: 'Letters' };

export const Dialogue: StoryObj = {
  name: 'A dialogue box',
  render: () =>
    example(
      'A dialogue box',
      '`reveal` types real text out. Click the box, or press Enter or Space on it, to finish a line and to go on.',
      dialogue,
    ),
};

export const Motions: StoryObj = {
  name: 'Motions and arrivals',
  render: () =>
    example(
      'Motions and arrivals',
      '`letters` moves each letter, `reveal-letters` says how it arrives, and `pixel-size` puts text on a grid.',
      letters,
    ),
};
