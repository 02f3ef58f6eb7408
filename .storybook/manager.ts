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
  panelPosition: 'right',
  rightPanelWidth: 380,
  // Only the effects' stories have controls.
  layoutCustomisations: {
    showPanel: ({ storyId }: State, shown: boolean) => shown && !!storyId?.startsWith('effects--'),
  },
});
