import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as effects from '../../shaders/index.js';
import { plan } from '../../renderer/plan/plan.js';
import { LIMITS, passesOf, planOf, sceneOf } from './support.js';

function planMagnified(chain, density, magnification, limits = {}) {
  const scene = sceneOf(chain, { ratio: density * magnification });
  scene.box.magnification = magnification;
  return plan(scene, { ...LIMITS, ...limits }, new Map());
}

test('maxPixelRatio bounds the density of the screen, and not the magnification', () => {
  const widthAt = (density, magnification) => planMagnified('', density, magnification).root.width;
  assert.equal(widthAt(1, 6), 64 * 6);
  assert.equal(widthAt(4, 6), 64 * 3 * 6);
  assert.equal(widthAt(2, 0.25), 32);
  assert.equal(widthAt(4, 0.5), 64 * 3 * 0.5);
});

test('the cap on magnified pictures never takes one below its unmagnified size', () => {
  const widthUnder = (maxMagnifiedArea, magnification) =>
    planMagnified('', 2, magnification, { maxMagnifiedArea }).root.width;
  assert.equal(widthUnder(256 * 128, 10), 256);
  assert.equal(widthUnder(16, 10), 128);
  assert.equal(widthUnder(16, 1), 128);
  assert.equal(widthUnder(16, 0.5), 64);
});

test('every effect is planned within the limits at any scale', () => {
  const names = Object.values(effects)
    .flat()
    .map(({ name }) => name);
  assert.ok(names.includes('glow'));
  for (const name of names) {
    for (const magnification of [0.01, 100, 1000, 1e5]) {
      const planned = planMagnified(name, 2, magnification);
      assert.equal(planned.problem, undefined, `${name} at ${magnification}`);
      for (const { width, height } of passesOf(planned)) {
        assert.ok(Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.maxSize, name);
      }
    }
  }
});

test('crisp art is enlarged by its nearest texel, on the grid of the screen', () => {
  const { root, layout } = planOf('hue(1)', { size: [256, 128], crisp: true });
  assert.deepEqual([root.width, root.nearest, layout.density], [256, true, 1]);
  assert.equal(planOf('hue(1)', { size: [48, 24], crisp: true }).root.nearest, false);
});
