import { expect } from 'chai';
import { definePreset } from '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { BLACK, level, RED, stage } from './support.js';

const CYAN = [0, 255, 255];

describe('precedence', () => {
  it('goes from argument to attribute to CSS to default', async () => {
    const { element } = await stage(
      'effect="level(.2)" level-value=".4" style="--fx-level-value: .6"',
    );
    await shows(element, level(0.2));
    element.effect = 'level';
    await settles(element, level(0.4));
    element.removeAttribute('level-value');
    await settles(element, level(0.6));
    element.removeAttribute('style');
    await shows(element, BLACK);
  });

  it('is the same in --fx-effect', async () => {
    const { element } = await stage(
      'level-value=".4" style="--fx-effect: level(.2); --fx-level-value: .6"',
    );
    await shows(element, level(0.2));
    element.style.setProperty('--fx-effect', 'level');
    await shows(element, level(0.4));
  });

  it('passes over a bad attribute to CSS', async () => {
    const { element } = await stage(
      'effect="level" level-value="high" style="--fx-level-value: .6"',
    );
    await shows(element, level(0.6));
    expect(element.error.message).to.contain('level-value');
  });

  it('applies effect, then --fx-effect, then state effects', async () => {
    const { element } = await stage(
      'effect="level(.2)" style="--fx-effect: invert" disabled-effect="brightness(.5)"',
    );
    await shows(element, level(0.8));
    element.disabled = true;
    await shows(element, level(0.4));
  });

  it('keeps CSS from state effects, played effects and the members of a preset', async () => {
    definePreset('dark', 'level');
    const { element } = await stage(
      'disabled disabled-effect="level" style="--fx-level-value: 1; --fx-dark-amount: .6"',
    );
    await shows(element, BLACK);
    element.disabled = false;
    element.effect = 'dark';
    await shows(element, [102, 0, 0]);
    element.playEffect('level', 1e9);
    await shows(element, BLACK);
  });

  it('lets a descendant take an inherited chain away with none', async () => {
    const { element } = await stage('', '#top { --fx-effect: invert }');
    await shows(element, CYAN);
    element.style.setProperty('--fx-effect', 'None');
    await shows(element, RED);
  });
});
