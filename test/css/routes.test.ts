import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { definePreset } from '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { canvasOf, frames, mount, until } from '../support/page.js';
import { count, quiet } from '../support/spy.js';
import { BLACK, BLUE, expectIdle, level, LIME, red, RED, stage, WHITE } from './support.js';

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

describe('the page', () => {
  it('keeps its transition and style, and gets none of our events', async () => {
    const style = 'transition: opacity 1s; color: lime';
    const { top, element } = await stage(
      `effect="level tint(currentcolor, mode: normal)" style="${style}"`,
    );
    const heard = [];
    const hear = (event) => heard.push(`${event.type} ${event.propertyName}`);
    const types = [
      'transitionrun',
      'transitionstart',
      'transitionend',
      'transitioncancel',
      'scroll',
      'scrollend',
    ];
    for (const type of types)
      for (const target of [document, top, element])
        for (const capture of [true, false]) {
          target.addEventListener(type, hear, capture);
        }
    await shows(element, LIME);
    top.style.cssText = '--fx-level-value: 1; --fx-effect: invert';
    await settles(element, [255, 0, 255]);
    top.animate({ '--fx-invert-amount': [0, 0] }, 1e9);
    await settles(element, LIME);
    expect(heard).to.eql([]);
    expect(element.getAttribute('style')).to.equal(style);
    expect(getComputedStyle(element).transitionProperty).to.equal('opacity');
    element.style.cssText = 'transition: opacity 1s; color: blue; opacity: .5';
    await shows(element, BLUE);
    expect(heard).to.include('transitionrun opacity');
    expect(heard.filter((entry) => !entry.endsWith('opacity'))).to.eql([]);
  });

  it('keeps its layout', async () => {
    const line = (markup) => `<div style="overflow: auto">Text ${markup}</div>`;
    const top = mount(
      line(`<img src="${red}" width="40">`) +
        line(`<fx-sprite src="${red}" width="40" effect="tint(currentcolor)"></fx-sprite>`),
    );
    await until(() => canvasOf(top.lastChild.lastChild) && top.firstChild.lastChild.complete);
    await quiet();
    const [plain, ours] = [...top.children].map((row) => [
      row.offsetHeight,
      row.scrollHeight,
      row.lastChild.offsetTop - row.offsetTop,
    ]);
    expect(ours).to.eql(plain);
  });

  it('has no style read while it drives only attributes', async () => {
    const { element } = await stage(
      'effect="tint(currentcolor, amount: 0) level" style="--fx-level-amount: 1"',
    );
    const { styleReads, draws } = await count(async () => {
      for (let step = 1; step <= 10; step++) {
        element.setAttribute('level-value', step / 10);
        await shows(element, level(step / 10));
      }
    });
    expect(draws).to.be.at.least(10);
    expect(styleReads).to.equal(0);
  });
});
