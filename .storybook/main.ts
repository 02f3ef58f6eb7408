import type { StorybookConfig } from '@storybook/web-components-vite';
import { rollupTextModules } from '../scripts/text-modules.mjs';
import { storyExports, storyIndexer } from './generated-stories.ts';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts', '../stories/every-*.ts'],
  addons: ['@storybook/addon-a11y'],
  staticDirs: [
    { from: '../stories/art', to: '/art' },
    { from: '../docs/images', to: '/images' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    actions: false,
    backgrounds: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
  experimental_indexers: (indexers = []) => [storyIndexer, ...indexers],
  viteFinal: (config) => ({
    ...config,
    plugins: [storyExports, rollupTextModules, ...(config.plugins ?? [])],
  }),
} satisfies StorybookConfig;
