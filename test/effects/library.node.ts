import assert from 'node:assert/strict';
import { it } from 'node:test';
import { listEffects } from '../../entries/index.js';
import { effectNames } from '../support/effect-names.mjs';

it('the library has an effect for each folder of shaders/, and no other', () => {
  const names = listEffects().map(({ name }) => name);
  assert.deepEqual(names.sort(), effectNames());
});
