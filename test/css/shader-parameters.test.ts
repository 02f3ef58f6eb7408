import { expect } from 'chai';
import '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import { mount } from '../support/page.js';
import { BLACK, BLUE, level, painting, RED, stage, WHITE } from './support.js';

// Before anything is drawn, as a page's own script would.
painting('blur', 'uniform float radius; // = 0.2', 'vec3(radius)');

describe("a parameter of a user's shader", () => {
  it('takes vectors, colours, booleans and whole numbers', async () => {
    painting(
      'mine',
      'uniform vec3 u_baseColor; // = 1, 0, 0\nuniform bool flip;\nuniform int parts; // = 1',
      '(flip ? u_baseColor.bgr : u_baseColor) / float(parts)',
    );
    const { element } = await stage('effect="mine"');
    for (const [name, value, color] of [
      ['base-color', '0 calc(1 / 5) 1', [0, 51, 255]],
      ['base-color', '1, 1, 0', [255, 255, 0]],
      ['base-color', 'blue', BLUE],
      ['flip', 'true', RED],
      ['parts', '4.8', [51, 0, 0]],
    ]) {
      element.style.setProperty(`--fx-mine-${name}`, value);
      await settles(element, color);
    }
  });

  it('takes the CSS that was there before the shader', async () => {
    const { element } = await stage('effect="late" style="--fx-late-value: calc(2 / 5)"');
    painting('late', 'uniform float value;', 'vec3(value)');
    await settles(element, level(0.4));
    element.style.setProperty('--fx-late-value', '1');
    await shows(element, WHITE);
  });

  it('has its own type where it shadows a built-in', async () => {
    const { element } = await stage('effect="blur"');
    await shows(element, level(0.2));
    element.style.setProperty('--fx-blur-radius', '.6');
    await shows(element, level(0.6));
  });

  it('has its own default where it shadows a built-in that is registered', async () => {
    const { element } = await stage('effect="glow"');
    painting(
      'glow',
      'uniform float radius; // = 0.4\nuniform vec3 color; // = 0, 1, 0',
      'color * radius',
    );
    await settles(element, [0, 102, 0]);
    element.style.setProperty('--fx-glow-color', 'blue');
    await shows(element, [0, 0, 102]);
    expect(element.error).to.equal(null);
  });

  it('has its new default once redefined', async () => {
    painting('again', 'uniform float value; // = 0.123456789', 'vec3(value)');
    const { element } = await stage('effect="again"');
    painting('again', 'uniform float value; // = 0.8', 'vec3(value)');
    await settles(element, level(0.8));
    element.style.setProperty('--fx-again-value', '0');
    await shows(element, BLACK);
  });

  it('is registered once its <fx-shader> has loaded', async () => {
    const glsl =
      'uniform float value;\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(vec3(value), 1); }';
    mount(
      `<fx-shader name="fetched" src="${await serve('fetched.glsl', glsl, { delay: 100 })}"></fx-shader>`,
    );
    const { element } = await stage('effect="fetched" style="--fx-fetched-value: calc(3 / 5)"');
    await shows(element, level(0.6));
  });
});
