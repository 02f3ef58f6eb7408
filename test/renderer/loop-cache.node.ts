import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LoopCache } from '../../renderer/display/motion/loop-cache.js';
import { PassHistory } from '../../renderer/display/motion/pass-history.js';
import { Gpu } from '../../renderer/gl/gpu.js';

/** A cache whose clock the test moves. */
function cacheWithClock() {
  let [now, alarm] = [0, undefined];
  const alarms = {
    now: () => now,
    setAlarm: (callback, delay) => (alarm = { callback, time: now + delay }),
    clearAlarm: () => (alarm = undefined),
  };
  const advance = (seconds) => {
    const end = now + seconds * 1000;
    while (alarm?.time <= end) {
      const { callback, time } = alarm;
      [now, alarm] = [time, undefined];
      callback();
    }
    now = end;
  };
  const gpu = new Gpu(() => assert.fail('The cache makes no context.'));
  const cache = new LoopCache({ gpu, alarms, stillBytes: () => 0 });
  const add = (key, gap) => cache.add({ key, gap, width: 8, height: 8, surface: {} });
  return { cache, add, advance, isKept: gpu.references.has, hasAlarm: () => !!alarm };
}

test('a picture that stops returning is freed, and then no timer is left', () => {
  const { cache, add, advance, isKept, hasAlarm } = cacheWithClock();
  add(1, 100);
  add(2, 100);
  for (let second = 0; second < 30; second++) {
    advance(1);
    cache.use(1, {});
  }
  assert.deepEqual([isKept(1), isKept(2)], [true, false]);
  advance(20);
  assert.deepEqual([isKept(1), hasAlarm()], [false, false]);
});

test('a frame of a slow loop lasts until its next turn', () => {
  const { cache, add, advance } = cacheWithClock();
  add(1, 25_000);
  for (let lap = 0; lap < 3; lap++) {
    advance(25);
    assert.ok(cache.use(1, {}));
  }
});

test('a head that loops slowly is noticed under a tail that is always new', () => {
  const history = new PassHistory();
  const heads = [];
  for (let frame = 0; frame < 1500; frame++) {
    assert.equal(history.record(0, 100 + frame, frame).kind, 'new');
    const head = history.record(1, Math.floor(frame / 500) % 2, frame);
    if (head.kind !== 'unchanged') heads.push(head);
  }
  assert.deepEqual(heads, [{ kind: 'new' }, { kind: 'new' }, { kind: 'returned', gap: 501 }]);
});
