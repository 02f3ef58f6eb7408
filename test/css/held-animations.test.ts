// Differs by browser: each has its own way to tell of an animation that does not run.
import '../../entries/index.js';
import { settles } from '../support/colors.js';
import { BLACK, level, stage } from './support.js';

const CSS = `
  @keyframes rise { to { --fx-level-value: 0.8 } }
  .held { animation: rise 10s linear -5s paused }`;

for (const where of ['the element', 'an ancestor']) {
  it(`an animation that begins paused on ${where} is drawn, until it goes`, async () => {
    const { top, element } = await stage('effect="level"', CSS);
    const { classList } = where === 'the element' ? element : top;
    classList.add('held');
    await settles(element, level(0.4));
    classList.remove('held');
    await settles(element, BLACK);
  });
}
