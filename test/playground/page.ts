// The playground's page without Storybook, whose build is slow.
import { html, render } from 'lit';
import '../../entries/index.js';
import '../../stories/support/catalog.css';
import '../../stories/playground/playground.js';
import { page } from '../../stories/support/page.js';

render(
  page('Playground', 'Under test.', html`<effect-playground></effect-playground>`),
  document.body,
);
