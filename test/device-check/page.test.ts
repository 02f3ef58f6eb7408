// Slow: it compiles every effect.
// Differs by browser: each has its own GL, and its own ways to show a picture.
import { expect } from 'chai';
import { render } from 'lit';
import { defineEffect } from '../../entries/index.js';
import { deviceCheck } from '../../stories/device-check/device-check.js';
import { mount } from '../support/page.js';

it('the device check reports a shader that is broken on purpose, and nothing else', async function () {
  this.timeout(300_000);
  defineEffect('sepia', { glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return c.bgra; }' });
  const root = mount('<link rel="stylesheet" href="/stories/device-check/device-check.css">');
  render(deviceCheck('/stories/device-check/references.png'), root);
  const check = root.querySelector('device-check');
  await check.updateComplete;
  check.querySelector('button').click();
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (check.querySelector('progress'));

  const report = check.querySelector('.listing pre').textContent;
  const lines = (pattern) => report.split('\n').filter((line) => pattern.test(line));
  const faults = lines(/^- (Differs|Not checked)/).join('\n');
  expect(faults, faults).to.match(/^- Differs: sepia\. .*$/);
  expect(lines(/^- GPU: \w.*textures|^- Browser: Mozilla/)).to.have.length(2);
  expect(lines(/^- \d+\.\d frames a second/)).to.have.length(3);
  expect(lines(/^!\[sepia, as drawn\]\(data:image\/png/)).to.have.length(1);
  expect(check.querySelectorAll('section img')).to.have.length(3);
});
