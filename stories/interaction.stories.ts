import type { StoryObj } from '@storybook/web-components-vite';
import foilCard from './examples/foil-card.html?raw';
import layers from './examples/layers.html?raw';
import slides from './examples/slides.html?raw';
import swaps from './examples/swaps.html?raw';
import worldMap from './examples/world-map.html?raw';
import { example } from './support/page.js';

export default { title: 'Interaction' };

export const FoilCard: StoryObj = {
  name: 'Foil card',
  render: () =>
    example(
      'A foil card that tilts',
      'With `follow="pointer"`, the foil catches the light, and CSS tilts the card. Move over it.',
      foilCard,
    ),
};

export const WorldMap: StoryObj = {
  name: 'World map',
  render: () =>
    example(
      'A map of irregular regions',
      'With `hit-area="shape"`, each region takes the pointer only on its own land. The arrow keys work too.',
      worldMap,
    ),
};

export const Slides: StoryObj = {
  name: 'Gallery in CSS',
  render: () =>
    example(
      'A gallery that swaps',
      'Radio buttons choose the picture, and a CSS transition takes the old one away. Each leaves in its own way.',
      slides,
    ),
};

export const Swaps: StoryObj = {
  name: 'Swaps, entrances and clicks',
  render: () =>
    example(
      'Swaps, entrances and clicks',
      'With `swap-effect`, any change of `src` burns one picture into the next. Pick a face, or click the large one.',
      swaps,
    ),
};

export const Layers: StoryObj = {
  name: 'Layered character',
  render: () =>
    example(
      'Layers that stay in step',
      'Sprites with the same `clock` share one time, whenever each comes or goes. A group gives them one outline.',
      layers,
    ),
};
