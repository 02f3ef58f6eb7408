import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { addons, type State } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({
    base: 'dark',
    brandTitle: 'fx-elements',
    colorSecondary: '#8f7bff',
    appBg: '#17142a',
    barBg: '#17142a',
    appPreviewBg: '#100e1d',
  }),
  layout: { panelPosition: 'right', rightPanelWidth: 380 },
  // Only the effects' stories have controls.
  layoutCustomisations: {
    showPanel: ({ storyId }: State, shown: boolean) => shown && !!storyId?.startsWith('effects--'),
  },
});

// Storybook 10.6 stores the values that a story sets without rendering its controls again, unless
// they change the URL. Any change of state does that.
addons.register('fx-catalog', (api) => {
  api.on(STORY_ARGS_UPDATED, ({ args }) => api.setAddonState('fx-catalog', args));
});
