import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { deviceCheck } from './device-check/device-check.js';
import references from './device-check/references.png';
import './playground/playground.js';
import './showcase/showcase.js';
import { gallery, returnToPlace } from './support/gallery.js';
import { page } from './support/page.js';
import { welcome } from './support/welcome.js';

export default { title: 'Start' };

export const Welcome: StoryObj = { render: welcome };

export const Showcase: StoryObj = { render: () => html`<game-screen></game-screen>` };

export const Gallery: StoryObj = { render: gallery, play: returnToPlace };

export const Playground: StoryObj = {
  render: () =>
    page(
      'Playground',
      'Find a look for your own art or text. Your files stay in this browser.',
      html`<effect-playground></effect-playground>`,
    ),
};

export const DeviceCheck: StoryObj = {
  name: 'Check this device',
  render: () => deviceCheck(references),
};
