import { expect } from 'chai';
import { count } from '../support/spy.js';
import { defineEffect, stats } from '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { draw, drawn, mount, sprite } from '../support/page.js';
import { expectPixels, fromFunction, solid } from '../support/pixels.js';

defineEffect('ramp', { glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return vec4(uv, c.b, 1); }' });
const ramp = (width: number, height: number) =>
  fromFunction(width, height, (x, y) => [(x + 0.5) / width, (y + 0.5) / height, 1, 1]);

describe('fill', () => {
  it('is a picture of its colour, 300 × 150 unless sized, with no ratio to keep', async () => {
    expectPixels(await draw({ fill: 'rgb(255 0 0 / .6)' }), solid([0.6, 0, 0, 0.6], 300, 150), 1);
    expect(await draw({ fill: 'red', width: 20 })).to.include({ width: 20, height: 150 });
    const fitted = await draw({ fill: 'red', style: 'height:10px;object-fit:contain' });
    expect(fitted).to.include({ width: 300, height: 10 });
  });

  it('gives a shader its whole box, and with pixelated a grid as coarse as scale', async () => {
    const box = { fill: 'blue', effect: 'ramp', width: 40, height: 24 };
    expectPixels(await draw(box), ramp(40, 24), 1);
    expectPixels(await draw({ ...box, pixelated: '', scale: 4 }), ramp(10, 6), 1);
  });

  it('has the edges and corners of an image of that colour', async () => {
    const look = { effect: 'outline(2 blue) blur(1)', style: 'border-radius:6px' };
    const expected = await draw({ src: solid([1, 0, 0, 1], 20, 14).url, ...look });
    expectPixels(await draw({ fill: 'red', width: 20, height: 14, ...look }), expected, 1);
  });

  it('follows its attribute and the theme, and loads once', async () => {
    const element = sprite({ fill: 'currentColor', height: 8, style: 'color:lime;--Brand:red' });
    let loads = 0;
    element.addEventListener('fx-load', () => loads++);
    await settles(element, [0, 255, 0]);
    element.style.color = 'blue';
    await shows(element, [0, 0, 255]);
    element.fill = 'var(--Brand)';
    await settles(element, [255, 0, 0]);
    element.style.setProperty('--Brand', 'white');
    await shows(element, [255, 255, 255]);
    expect(loads).to.equal(1);
  });

  it('gives way to any other source, even one that fails', async () => {
    const element = sprite({ fill: 'red', src: solid([0, 1, 0, 1]).url });
    expectPixels(await drawn(element), solid([0, 1, 0, 1]));
    element.src = '/served/gone.png';
    expect((await element.toBlob().catch((error) => error)).message).to.include('404');
    element.src = null;
    expect(await drawn(element)).to.include({ width: 300 });
  });

  it('that is no colour is an error', async () => {
    const element = sprite({ fill: 'rde' });
    await element.rendered();
    expect(element.error.message).to.equal('Bad value "rde" for fill. Write a CSS colour.');
  });

  it("is a button's face", async () => {
    const button = mount('<fx-button fill="lime" width="60" height="20">Go</fx-button>').firstChild;
    expectPixels(await drawn(button), solid([0, 1, 0, 1], 60, 20));
  });

  it('takes one pixel of texture, and equal ones are drawn once', async () => {
    const before = stats().bytes;
    const { uploads, draws } = await count(() =>
      Promise.all([1, 2, 3].map(() => sprite({ fill: 'teal', effect: 'ramp' }).rendered())),
    );
    expect([uploads, draws]).to.eql([1, 1]);
    expect(stats().bytes - before).to.be.below(300 * 150);
  });
});
