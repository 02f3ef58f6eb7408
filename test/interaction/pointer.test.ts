import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import {
  devTools,
  itWithDevTools,
  mouseAway,
  mouseDown,
  mouseUp,
  press,
  releaseMouse,
  withMedia,
} from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { otherOrigin, serve } from '../support/files.js';
import { draw, drawn, frames, mount, showing, until } from '../support/page.js';
import { difference, expectPixels, opaque, solid, toBlob } from '../support/pixels.js';
import { count, quiet } from '../support/spy.js';
import { cells, clickAt, holdPlays, moveTo, RED } from './support.js';

const src = solid([0, 0, 0, 1]).url;
// Red and green tell its point, and blue its progress.
defineEffect('spot', {
  glsl: `uniform float x; // = 0.2
    uniform float y; // = 0.2
    uniform float progress;
    vec4 fxColor(vec4 c, vec2 uv) { return vec4(x, y, progress, 1); }`,
});

/** Markup at the corner of the viewport. Gives its elements of ours, drawn. */
async function place(html: string) {
  const parent = mount(html);
  parent.style.cssText = 'position: absolute; left: 0; top: 0; line-height: 0';
  const elements = [...parent.querySelectorAll('fx-sprite, fx-button, fx-text, fx-group')];
  await Promise.all(elements.map((element) => element.rendered()));
  await frames(2);
  return elements;
}

const AT = 'position: absolute; left: 100px; top: 100px; width: 100px; height: 100px';
const sprite = (attributes: string, style = '') =>
  `<fx-sprite src="${src}" ${attributes} style="${AT}; ${style}"></fx-sprite>`;

afterEach(releaseMouse);

describe('follow="pointer"', () => {
  const { plays, seek } = holdPlays();
  const placeOf = (element) =>
    ['x', 'y'].map((axis) => getComputedStyle(element).getPropertyValue(`--fx-pointer-${axis}`));
  const isAt = (element, ...place: number[]) =>
    until(() => placeOf(element).every((text, i) => Math.abs(parseFloat(text) - place[i]) < 0.02))
      // prettier-ignore
      .catch(() => expect.fail(`It is at ${placeOf(element)}, not ${place}.`));

  it('moves the points that are not set, and glides back', async () => {
    const [element] = await place(
      sprite('follow="pointer" effect="spot" effect-duration="1s" effect-easing="linear"'),
    );
    const style = element.getAttribute('style');
    await isAt(element, 0.5, 0.5);
    await shows(element, [51, 51]);
    await moveTo(180, 160);
    await isAt(element, 0.8, 0.6);
    await shows(element, [204, 153]);

    await mouseAway();
    await seek(0, 0.5);
    await isAt(element, 0.65, 0.55);
    await shows(element, [127, 102]);
    await seek(0, 1);
    await shows(element, [51, 51]);
    expect(placeOf(element)).to.eql(['0.5', '0.5']);
    expect(element.getAttribute('style')).to.equal(style);
  });

  it('yields to an argument and an attribute, and not to CSS', async () => {
    const [element] = await place(
      sprite('follow="pointer" effect="spot(x: 1)"', '--fx-spot-y: 0; --fx-pointer-x: 0.5'),
    );
    await moveTo(120, 160);
    await shows(element, [255, 153]);
    await isAt(element, 0.2, 0.6);
    element.setAttribute('spot-y', '0.4');
    await shows(element, [255, 102]);
  });

  it('gives CSS the place in the box, and points the place in the frame', async () => {
    const [element] = await place(
      sprite(
        'follow="pointer" effect="spot"',
        'width: 180px; padding: 10px 5px; border: 5px solid; object-fit: contain',
      ),
    );
    await moveTo(170, 155);
    await isAt(element, 70 / 200, 55 / 130);
    await shows(element, [51, 102]);
  });

  it("feeds fxPointer, iMouse and foil's light, and leaves a shadow's offset", async () => {
    defineEffect('aim', {
      glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return vec4(fxPointer, 0, 1); }',
    });
    defineEffect('toy', {
      glsl: 'void mainImage(out vec4 c, vec2 p) { c = vec4(iMouse.xyz / iResolution.xyx, 1); }',
    });
    const [element] = await place(sprite('follow="pointer" effect="aim" paused time="0"'));
    await shows(element, [127, 127]);
    await moveTo(180, 120);
    await shows(element, [204, 51]);
    element.effect = 'toy';
    await shows(element, [204, 204, 0]);
    await mouseDown();
    await moveTo(140, 120);
    await shows(element, [102, 204, 204]);
    await mouseUp();
    await shows(element, [102, 204, 0]);

    const art = { src: opaque().url, width: 100, height: 100, paused: '', time: 0 };
    Object.assign(element, { src: art.src, effect: 'foil' });
    const foil = await draw({ ...art, effect: 'foil' });
    expect(difference(await drawn(element), foil).by).to.be.above(30);
    element.effect = 'drop-shadow';
    expectPixels(await drawn(element), await draw({ ...art, effect: 'drop-shadow' }));
  });

  it('sees through the transforms above it and its own, and follows a scroller', async () => {
    const [turned, shifted, scrolled] = await place(`
      <div style="position: absolute; transform-origin: 150px 150px; transform: rotate(90deg) scale(2)">
        ${sprite('follow="pointer"')}
      </div>
      ${sprite('follow="pointer"', 'left: 400px; translate: -50% -50%')}
      <div style="position: absolute; left: 500px; width: 250px; height: 300px; overflow: auto">
        <div style="height: 900px"></div>${sprite('follow="pointer"')}
      </div>`);
    await moveTo(210, 110);
    await isAt(turned, 0.3, 0.2);
    await moveTo(360, 80);
    await isAt(shifted, 0.1, 0.3);
    await moveTo(610, 120);
    await isAt(scrolled, 0.1, 0.2);
    scrolled.parentElement.scrollTop = 50;
    await isAt(scrolled, 0.1, 0.7);
    await isAt(turned, 0.5, 0.5);
  });

  it('holds still at the edge of a card that tilts away from it', async () => {
    const tilt = 'transform: rotateY(calc((var(--fx-pointer-x) - 0.5) * 130deg))';
    const [card] = await place(`
      <div style="position: absolute; width: 300px; height: 300px; overflow: auto; perspective: 400px; scale: 2; transform-origin: 0 0">
        <div style="height: 900px"></div>${sprite('follow="pointer"', tilt)}
      </div>`);
    for (const x of [300, 340, 380, 396, 394]) {
      await moveTo(x, 260);
      await isAt(card, (x - 200) / 200, 0.3);
    }
    expect(document.elementFromPoint(394, 260)).not.to.equal(card);
    const steady = placeOf(card);
    for (let frame = 0; frame < 12; frame++) {
      await frames();
      expect(placeOf(card)).to.eql(steady);
    }
    card.parentElement.scrollTop = 20;
    await isAt(card, 0.97, 0.5);
    await moveTo(406, 260);
    await isAt(card, 0.5, 0.5);
  });

  it('follows the control around it, unless that is disabled', async () => {
    const [element, button] = await place(`
      <button style="position: absolute; width: 300px; height: 300px; border: 0">
        ${sprite('follow="pointer" disabled-effect="none"')}
      </button>
      <fx-button follow="pointer" style="${AT}; left: 400px; padding: 20px">Go</fx-button>`);
    await moveTo(20, 130);
    await isAt(element, 0, 0.3);
    element.parentElement.setAttribute('aria-disabled', 'true');
    await isAt(element, 0.5, 0.5);
    await moveTo(120, 130);
    await frames(2);
    expect(placeOf(element)).to.eql(['0.5', '0.5']);
    await moveTo(410, 190);
    await isAt(button, 0.1, 0.9);
  });

  itWithDevTools('follows a finger and a pen, and lets the finger scroll', async () => {
    const [element] = await place(`
      <div style="position: absolute; width: 300px; height: 300px; overflow: auto">
        <div style="height: 900px"></div>${sprite('follow="pointer"')}
      </div>`);
    const touch = (type, ...touchPoints) =>
      devTools('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 120, y: 190 });
    await isAt(element, 0.2, 0.9);
    for (const y of [170, 140, 110]) await touch('touchMove', { x: 120, y });
    await until(() => element.parentElement.scrollTop > 0);
    await isAt(element, 0.5, 0.5);
    await touch('touchCancel');

    element.parentElement.style.overflow = 'clip';
    const pen = { type: 'mouseMoved', pointerType: 'pen' };
    await devTools('Input.dispatchMouseEvent', { ...pen, x: 170, y: 110 });
    await isAt(element, 0.7, 0.1);
  });

  itWithDevTools('follows under reduced motion, without the glide', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const [element] = await place(sprite('follow="pointer" effect-duration="1s"'));
      await moveTo(110, 110);
      await isAt(element, 0.1, 0.1);
      await mouseAway();
      await isAt(element, 0.5, 0.5);
      expect(plays).to.eql([]);
    }),
  );
});

describe('hit-area="shape"', () => {
  const RING = ['####', '#..#', '#+-#', '####'];
  const shaped = (attributes: string, style = '') =>
    `<fx-sprite hit-area="shape" ${attributes} style="${AT}; ${style}"></fx-sprite>`;

  /** Which cells of an element's box it takes the pointer at. */
  function hits(element, columns: number, rows = columns) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const takes = (column, row) =>
      document.elementFromPoint(
        x + ((column + 0.5) * width) / columns,
        y + ((row + 0.5) * height) / rows,
      ) === element;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => (takes(column, row) ? '#' : '.')).join(''),
    );
  }

  it('lets clicks, hover and the cursor through a hole, whatever effects paint there', async () => {
    const [below, above] = await place(
      shaped(`src="${cells(['#.', '#.'], 50)}"`) +
        shaped(`src="${cells(RING, 25)}" effect="spot"`, 'cursor: grab'),
    );
    const clicked = [];
    above.parentElement.onclick = ({ target }) => clicked.push(target);
    expect(hits(above, 4)).to.eql(['####', '#..#', '##.#', '####']);
    expect(hits(below, 4)).to.eql(['....', '.#..', '....', '....']);

    await clickAt(137, 137);
    expect([below.matches(':hover'), above.matches(':hover')]).to.eql([true, false]);
    await clickAt(162, 137);
    await clickAt(112, 137);
    expect([below.matches(':hover'), above.matches(':hover')]).to.eql([false, true]);
    expect(clicked).to.eql([below, above]);
    expect(getComputedStyle(above.shadowRoot.elementFromPoint(112, 137)).cursor).to.equal('grab');

    above.hitArea = null;
    await above.rendered();
    expect(hits(above, 2)).to.eql(['##', '##']);
  });

  it('follows frames, slices, pixel art, fit, corners and padding', async () => {
    const strip = `src="${cells(['#..#', '.##.'], 20)}" columns="2"`;
    const cross = cells(['.#.', '#.#', '.#.'], 20);
    const diagonal = `src="${cells(['#.', '.#'], 20)}"`;
    const cases: [string, string, string[]][] = [
      [`${strip} animation="all" fps="10" paused time="0"`, '', ['#.', '.#']],
      [`src="${cross}" slice="20"`, '', ['.###.', '#...#', '#...#', '#...#', '.###.']],
      [diagonal, 'height: 50px; object-fit: contain', ['.#..', '..#.']],
      [diagonal, 'width: 50px; object-fit: cover; object-position: 100% 0', ['..', '##']],
      [`src="${src}"`, 'border-radius: 100% 0 0', ['..##', '.###', '####', '####']],
      [diagonal, 'width: 50px; height: 50px; padding: 25px', ['....', '.#..', '..#.', '....']],
      [`src="${cells(['#.', '.#'])}" pixelated`, '', ['#.', '.#']],
    ];
    const elements = await place(
      cases
        .map(([attributes, style], i) => shaped(attributes, `left: ${i * 110}px; ${style}`))
        .join(''),
    );
    expect(elements.map((one, i) => hits(one, cases[i][2][0].length, cases[i][2].length))).to.eql(
      cases.map(([, , expected]) => expected),
    );
    const art = elements.at(-1);
    const edge = [709, 711].map((x) => document.elementFromPoint(x, 149) === art);
    expect(edge).to.eql([true, false]);

    Object.assign(elements[0], { repeat: 1, paused: false });
    await until(() => String(hits(elements[0], 2)) === '.#,#.');
  });

  it('shapes a button, whose keyboard is as ever', async () => {
    const [button] = await place(
      `<fx-button hit-area="shape" src="${cells(RING, 25)}" style="${AT}">Label</fx-button>`,
    );
    let clicks = 0;
    button.onclick = () => clicks++;
    await clickAt(150, 140);
    expect(clicks).to.equal(0);
    await clickAt(110, 110);
    button.focus();
    await press('Enter');
    expect(clicks).to.equal(2);
  });

  it('keeps its box, with an error, where the image cannot be read', async () => {
    const url = otherOrigin(await serve('a.png', await toBlob(solid([0, 0, 0, 0]))));
    const [element] = await place(shaped(`src="${url}"`));
    expect(element.error.message).to.match(/hit-area.*CORS/);
    expect(hits(element, 2)).to.eql(['##', '##']);
    element.src = cells(['#.'], 50);
    await element.rendered();
    expect([element.error, hits(element, 2, 1)]).to.eql([null, ['#.']]);
  });
});

describe('click-effect', () => {
  const { plays, seek } = holdPlays();

  it('plays from where the click fell, and from the centre for a key', async () => {
    const [element] = await place(
      `<button style="position: absolute; width: 300px; height: 300px; border: 0">
        ${sprite('click-effect="spot" follow="pointer"')}
      </button>`,
    );
    await clickAt(120, 180);
    await seek(0, 0.4);
    await moveTo(190, 110);
    await shows(element, [51, 204, 102]);
    expect(plays[0].effect.getTiming().duration).to.equal(400);
    await seek(0, 1);
    await shows(element, [0, 0, 0]);

    Object.assign(element, { clickEffect: 'spot(y: 1)', playDuration: '2s' });
    element.parentElement.focus();
    await press('Enter');
    await seek(1, 0.2);
    await shows(element, [127, 255, 51]);
    expect(plays[1].effect.getTiming().duration).to.equal(2000);
  });

  it('plays once for a label and its input, and not while disabled', async () => {
    const [labelled, button] = await place(`
      <label for="box">${sprite('click-effect="spot" disabled-effect="none"')}</label>
      <input id="box" type="checkbox">
      <fx-button src="${src}" click-effect="spot"></fx-button>`);
    await clickAt(120, 180);
    await seek(0, 0.4);
    await shows(labelled, [51, 204, 102]);
    expect(plays).to.have.length(1);
    await seek(0, 1);

    document.querySelector('#box').disabled = true;
    await clickAt(120, 180);
    button.click();
    await seek(1, 0.4);
    await shows(button, [127, 127, 102]);
    expect([plays.length, colorOf(labelled)]).to.eql([2, [0, 0, 0, 255]]);
  });
});

describe('a thousand interactive elements', () => {
  it('run no code at rest, and only the one beneath the pointer draws', async () => {
    const one = `<fx-sprite src="${solid(RED).url}" width="12" effect="spot" follow="pointer"
      hit-area="shape" click-effect="spot" swap-effect="spot"></fx-sprite>`;
    const elements = await place(`<div style="width: 480px">${one.repeat(1000)}</div>`);
    await quiet();
    const resting = await count(async () => {
      await moveTo(600, 400);
      await frames(5);
    });
    expect([resting.frames, resting.draws, resting.styleReads]).to.eql([0, 0, 0]);

    const { x, y } = elements[500].getBoundingClientRect();
    const moving = await count(async () => {
      await moveTo(x + 6, y + 6);
      await shows(elements[500], [127, 127]);
      await moveTo(x + 9, y + 6);
      await shows(elements[500], [191, 127]);
      await quiet();
    });
    expect(moving.draws).to.equal(2);
    expect(moving.styleReads).to.be.below(300);
    expectPixels(showing(elements[501]), showing(elements[0]));
    expect((await count(() => frames(5))).frames).to.equal(0);
  });
});
