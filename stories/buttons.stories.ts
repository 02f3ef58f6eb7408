import type { StoryObj } from '@storybook/web-components-vite';
import form from './examples/form.html?raw';
import nativeControls from './examples/native-controls.html?raw';
import nineSlice from './examples/nine-slice.html?raw';
import skillBar from './examples/skill-bar.html?raw';
import toggles from './examples/toggles.html?raw';
import { example } from './support/page.js';

export default { title: 'Buttons' };

export const SkillBar: StoryObj = {
  name: 'Skill bar',
  render: () =>
    example(
      'Skill bar',
      'One image for each skill: shaders make hover, pressed, disabled and the cooldown. Click one.',
      skillBar,
    ),
};

export const Form: StoryObj = {
  render: () =>
    example(
      'Form',
      '`<fx-button>` submits, resets, validates and follows its fieldset, as `<button>` does.',
      form,
    ),
};

export const Toggles: StoryObj = {
  render: () =>
    example(
      'Toggles',
      'With `toggle`, a button stays pressed, and `checked-effect` shows it.',
      toggles,
    ),
};

export const NativeControls: StoryObj = {
  name: 'Native controls',
  render: () =>
    example(
      'Sprites in native controls',
      'A sprite follows the button, link or label around it, with no script.',
      nativeControls,
    ),
};

export const NineSlice: StoryObj = {
  name: 'Nine-slice',
  render: () =>
    example(
      'Nine-slice',
      'With `slice`, corners keep their shape at any size, and effects apply to the stretched result.',
      nineSlice,
    ),
};
