import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { drawn, frames, mount, nextEvent, sprite } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

// Software GL lacks KHR_parallel_shader_compile, so this stands in for it: new programs are not done while `busy`.
const COMPLETION_STATUS = 0x91b1;
const { prototype } = WebGL2RenderingContext;
const { getExtension, getProgramParameter } = prototype;
let busy = false;
let stalls = 0;
prototype.getExtension = function (name) {
  return name === 'KHR_parallel_shader_compile' ? {} : getExtension.call(this, name);
};
prototype.getProgramParameter = function (program, name) {
  if (name === COMPLETION_STATUS) return !busy;
  if (busy) stalls++;
  return getProgramParameter.call(this, program, name);
};

const white = solid([1, 1, 1, 1]).url;

describe('where programs compile in the background', () => {
  afterEach(() => (busy = false));

  it('the old picture stays, nothing waits, and other elements go on drawing', async () => {
    const [slow, other] = [
      sprite({ src: white }),
      sprite({ src: white, effect: 'brightness(0.2)' }),
    ];
    await settles(other, [51]);
    [busy, stalls] = [true, 0];
    slow.effect = 'invert';
    other.effect = 'brightness(0.4)';
    await shows(other, [102]);
    await frames(3);
    expect([colorOf(slow), stalls]).to.eql([[255, 255, 255, 255], 0]);
    busy = false;
    await settles(slow, [0]);
  });

  it('toBlob() waits for them', async () => {
    busy = true;
    expect(bytesAt(await drawn(sprite({ src: white, effect: 'flash(red)' })), 0, 0)).to.eql([
      255, 0, 0, 255,
    ]);
  });

  it('one that fails is told, and the rest of its chain draws', async () => {
    busy = true;
    defineEffect('broken', { glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return oops; }' });
    const element = sprite({ src: white, effect: 'broken brightness(0.6)' });
    const shader = mount(
      '<fx-shader name="also">vec4 fxColor(vec4 c, vec2 uv) { return oops; }</fx-shader>',
    ).firstChild;
    const told = nextEvent(shader, 'fx-error');
    await frames(5);
    busy = false;
    await settles(element, [153]);
    for (const { message } of [element.error, (await told).detail])
      expect(message).to.match(/oops/);
  });
});
