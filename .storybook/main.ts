import type { StorybookConfig } from '@storybook/web-components-vite';
import { rollupTextModules } from '../scripts/text-modules.mjs';
import { effectExports, effectIndexer } from './effect-stories.ts';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts', '../stories/every-effect.ts'],
  addons: ['@storybook/addon-a11y'],
  staticDirs: [{ from: '../stories/art', to: '/art' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    actions: false,
    backgrounds: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
  experimental_indexers: (indexers = []) => [effectIndexer, ...indexers],
  viteFinal: (config) => ({
    ...config,
    plugins: [effectExports, rollupTextModules, ...(config.plugins ?? [])],
  }),
} satisfies StorybookConfig;
