import type { StoryObj } from '@storybook/web-components-vite';
import animatedImages from './examples/animated-images.html?raw';
import cssAnimation from './examples/css-animation.html?raw';
import cssInventory from './examples/css-inventory.html?raw';
import gameTime from './examples/game-time.html?raw';
import groups from './examples/groups.html?raw';
import hits from './examples/hits.html?raw';
import meters from './examples/meters.html?raw';
import ownShader from './examples/own-shader.html?raw';
import panels from './examples/panels.html?raw';
import sheets from './examples/sheets.html?raw';
import text from './examples/text.html?raw';
import { example } from './support/page.js';

export default { title: 'Guides' };

export const Panels: StoryObj = {
  render: () =>
    example(
      'Panels',
      '`<fx-panel>` puts a skin behind any content, and takes its size from that content. Effects touch the skin alone.',
      panels,
    ),
};

export const Meters: StoryObj = {
  render: () =>
    example(
      'Meters',
      '`<fx-meter>` makes the full part, the empty part and the trail of a hit from one image. Hit it a few times in a row.',
      meters,
    ),
};

export const GameTime: StoryObj = {
  name: 'Game time',
  render: () =>
    example(
      'Game time',
      'A cue lands the blow on its frame, `exit-effect` lets the goblin leave, and `--fx-play-state` holds it all. Pause in mid-swing.',
      gameTime,
    ),
};

export const CssInventory: StoryObj = {
  name: 'Inventory in CSS',
  render: () =>
    example(
      'An inventory in CSS alone',
      'Locked, rare and selected each set one property, so they combine and glide. Select some items.',
      cssInventory,
    ),
};

export const CssAnimation: StoryObj = {
  name: 'Keyframes and transitions',
  render: () =>
    example(
      'Keyframes and transitions',
      'Every parameter is a CSS property, `--fx-EFFECT-PARAMETER`, that CSS can animate.',
      cssAnimation,
    ),
};

export const Hits: StoryObj = {
  name: 'Hits and deaths',
  render: () =>
    example(
      'Hits and deaths',
      '`playEffect()` runs a chain once, on top of the rest, and returns its `Animation`.',
      hits,
    ),
};

export const Text: StoryObj = {
  name: 'Effects on text',
  render: () =>
    example(
      'Effects on text',
      '`<fx-text>` runs a chain on real text, which the browser still lays out, selects and reads aloud.',
      text,
    ),
};

export const Groups: StoryObj = {
  name: 'Groups',
  render: () =>
    example(
      'A group as one picture',
      '`<fx-group>` draws its sprites, text and boxes together: one outline around a party, and a card that burns as a whole.',
      groups,
    ),
};

export const Sheets: StoryObj = {
  name: 'Sheets and animation',
  render: () =>
    example(
      'Sheets and animation',
      'Show a frame of an atlas, or play its animations. Effects never see the frames next to it.',
      sheets,
    ),
};

export const AnimatedImages: StoryObj = {
  name: 'GIFs, grids and polygons',
  render: () =>
    example(
      'GIFs, grids and polygons',
      'With `animation="all"`, an animated image is a sheet: run effects on it, change its speed, or hold a frame.',
      animatedImages,
    ),
};

export const OwnShader: StoryObj = {
  name: 'Your own shader',
  render: () =>
    example(
      'Your own shader',
      'Its name becomes an effect, and its uniforms become attributes and CSS properties.',
      ownShader,
    ),
};
