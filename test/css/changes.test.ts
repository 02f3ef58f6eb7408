import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { canvasOf, frames, mount, until } from '../support/page.js';
import { count, quiet } from '../support/spy.js';
import { BLACK, expectIdle, level, red, RED, stage, WHITE } from './support.js';

const CYAN = [0, 255, 255];

describe('a change of CSS is heard', () => {
  for (const tag of ['fx-sprite', 'fx-button']) {
    it(`from the style of an <${tag}>, with no work before or after`, async () => {
      const { element } = await stage('effect="level"', '', tag);
      await expectIdle();
      for (const value of [0.4, 0.8]) {
        element.style.setProperty('--fx-level-value', value);
        await settles(element, level(value));
      }
      element.style.removeProperty('--fx-level-value');
      await settles(element, BLACK);
      await expectIdle();
    });

    it(`when an ancestor's class gives an <${tag}> a chain`, async () => {
      const { top, element } = await stage(
        '',
        '.on { --fx-effect: level; --fx-level-value: .6 } .on.more { --fx-level-value: 1 }',
        tag,
      );
      for (const [className, color] of [
        ['on', level(0.6)],
        ['on more', WHITE],
        ['', RED],
      ]) {
        top.className = className;
        await settles(element, color);
      }
    });

    it(`in the object-fit and object-position of an <${tag}>`, async () => {
      const { element } = await stage('style="width: 32px; height: 8px"', '', tag);
      for (const [property, value, left] of [
        ['objectFit', 'contain', 12],
        ['objectPosition', 'left', 0],
        ['objectPosition', 'right 8px top 0', 16],
      ]) {
        element.style[property] = value;
        await until(() => {
          const { x, width } = canvasOf(element).getBoundingClientRect();
          return x - element.getBoundingClientRect().x === left && width === 8;
        });
        await quiet();
      }
    });
  }

  it('from :hover', async () => {
    const { element } = await stage(
      'effect="level" style="width: 40px"',
      'p:hover { --fx-level-value: 1 }',
    );
    const { x, y } = element.getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(x + 20), Math.round(y + 20)] });
    await settles(element, WHITE);
    await sendMouse({ type: 'move', position: [0, 300] });
    await shows(element, BLACK);
    await resetMouse();
  });

  it('from a container query', async () => {
    const { top, element } = await stage(
      '',
      '#top { container-type: inline-size } @container (width < 100px) { p { --fx-effect: invert } }',
    );
    top.style.width = '50px';
    await shows(element, CYAN);
  });

  it('from a media query', async () => {
    const frame = mount('<iframe width="200" height="50"></iframe>').firstChild;
    const entry = new URL('../../entries/index.ts', import.meta.url);
    frame.srcdoc = `<style>@media (width < 100px) { body { --fx-effect: invert } }</style>
      <script type="module" src="${entry}"></script><fx-sprite src="${red}"></fx-sprite>`;
    await until(() => frame.contentDocument.querySelector('fx-sprite')?.shadowRoot);
    const element = frame.contentDocument.querySelector('fx-sprite');
    await shows(element, RED);
    await frames(10);
    frame.width = 80;
    await shows(element, CYAN);
  });

  it('from a stylesheet that is added, edited and removed', async () => {
    const { top, element } = await stage('effect="level"');
    const style = top.appendChild(
      Object.assign(document.createElement('style'), { textContent: 'p { --fx-level-value: 1 }' }),
    );
    await settles(element, WHITE);
    style.sheet.cssRules[0].style.setProperty('--fx-level-value', '.4');
    await settles(element, level(0.4));
    style.remove();
    await shows(element, BLACK);
  });

  it('across shadow roots and slots', async () => {
    const top = mount('<div></div>');
    const outer = top.firstChild.attachShadow({ mode: 'open' });
    outer.innerHTML = `<div><fx-sprite src="${red}" effect="level"></fx-sprite></div>`;
    const inner = outer.firstChild.attachShadow({ mode: 'closed' });
    inner.innerHTML = '<p><slot></slot></p>';
    const element = outer.querySelector('fx-sprite');
    await settles(element, BLACK);
    top.style.setProperty('--fx-level-value', '1');
    await settles(element, WHITE);
    inner.firstChild.style.setProperty('--fx-level-value', '.4');
    await shows(element, level(0.4));
  });

  it('after a move to another parent', async () => {
    const { element } = await stage('effect="level"');
    const parent = mount();
    parent.style.setProperty('--fx-level-value', '1');
    parent.append(element);
    await settles(element, WHITE);
    parent.style.setProperty('--fx-level-value', '.4');
    await shows(element, level(0.4));
  });

  for (const hiding of [
    'display: none',
    'visibility: hidden',
    'content-visibility: hidden',
    'margin-top: 9000px',
  ]) {
    it(`once shown again after ${hiding}, and costs nothing until then`, async () => {
      const { top, element } = await stage('effect="level"');
      top.style.cssText = hiding;
      await quiet();
      await quiet();
      const { frames: callbacks } = await count(() => {
        top.style.setProperty('--fx-level-value', '1');
        return frames(5);
      });
      expect(callbacks).to.equal(0);
      top.style.removeProperty(hiding.split(':')[0]);
      await settles(element, WHITE);
      top.style.setProperty('--fx-level-value', '.4');
      await shows(element, level(0.4));
    });
  }

  it('when it is hidden, changed and shown within one task', async () => {
    const { top, element } = await stage('effect="level"');
    top.hidden = true;
    expect(element.offsetWidth).to.equal(0);
    top.style.setProperty('--fx-level-value', '1');
    top.hidden = false;
    await shows(element, WHITE);
  });

  it('in visibility, which stops and starts a clocked effect', async () => {
    const { top, element } = await stage('');
    element.effect = 'wave';
    const draws = async () => (await count(() => frames(3))).draws;
    await until(draws);
    top.style.visibility = 'hidden';
    await quiet();
    top.style.visibility = '';
    await until(draws);
    await until(draws);
  });

  it('for an effect that an attribute adds later', async () => {
    const { element } = await stage('');
    element.effect = 'level';
    await settles(element, BLACK);
    element.style.setProperty('--fx-level-value', '1');
    await shows(element, WHITE);
  });

  it('where the page turns all transitions off', async () => {
    const { top, element } = await stage(
      'effect="level"',
      '*, ::before { transition: none !important; animation: none !important }',
    );
    top.style.setProperty('--fx-level-value', '1');
    await shows(element, WHITE);
  });
});
