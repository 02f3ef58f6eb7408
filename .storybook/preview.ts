import type { Preview } from '@storybook/web-components-vite';
import '../entries/index.js';
import '../stories/examples/layout.css';
import '../stories/support/catalog.css';

// Storybook aims links and forms at the window around the story, so a link to `#heading` would
// replace the catalog with its bare frame.
document.querySelector('base')?.removeAttribute('target');

export default {
  globalTypes: {
    theme: {
      description: 'Background',
      toolbar: { icon: 'mirror', items: ['dark', 'light'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: 'dark', a11y: { manual: true } },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      return story();
    },
  ],
  parameters: {
    layout: 'fullscreen',
    options: {
      storySort: { order: ['Start', 'Buttons', 'Interaction', 'Guides', 'Manual', 'Effects'] },
    },
  },
} satisfies Preview;
