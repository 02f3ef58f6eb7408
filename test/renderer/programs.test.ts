import { expect } from 'chai';
import { defineEffect, stats } from '../../entries/index.js';
import { colorOf } from '../support/colors.js';
import { mount, nextEvent, sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const EDITS = 140;
const glsl = (red) => `vec4 fxColor(vec4 c, vec2 uv) { return vec4(${red}. / 255., 0, 0, 1); }`;

describe('a shader that is edited again and again leaves at most 128 unused programs', () => {
  it('where an element uses it', async () => {
    const element = sprite({ src: solid([1, 1, 1, 1]).url, effect: 'live' });
    let most = 0;
    for (let edit = 0; edit < EDITS; edit++) {
      defineEffect('live', { glsl: glsl(edit) });
      await element.rendered();
      most = Math.max(most, stats().programs);
    }
    expect(colorOf(element)[0]).to.equal(EDITS - 1);
    expect(most).to.be.at.most(128 + 1);
  });

  it('where none does', async () => {
    await until(() => !stats().contexts);
    const shader = mount('<fx-shader name="unused"></fx-shader>').firstChild;
    for (let edit = 0; edit < EDITS; edit++) {
      shader.textContent = glsl(edit);
      await nextEvent(shader, 'fx-load');
    }
    expect(stats().programs).to.be.at.most(128);
  });
});
