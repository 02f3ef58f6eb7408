import { beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { Scheduler } from '../../renderer/display/scheduler.js';

/** Time moves only when a test says so. */
class TestClock {
  time = 0;
  frameCallbacks = [];
  timers = new Map();
  #lastId = 0;

  now = () => this.time;
  requestFrame = (callback) => void this.frameCallbacks.push(callback);
  clearTimeout = (id) => void this.timers.delete(id);

  setTimeout(callback, delay) {
    this.timers.set(++this.#lastId, { callback, at: this.time + delay });
    return this.#lastId;
  }

  get asleep() {
    return !this.frameCallbacks.length && !this.timers.size;
  }

  frame(time = this.time) {
    for (const callback of this.frameCallbacks.splice(0)) callback(time);
  }

  pass(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = [...this.timers].sort(([, a], [, b]) => a.at - b.at);
      if (!next || next[1].at > end) break;
      this.timers.delete(next[0]);
      this.time = Math.max(this.time, next[1].at);
      next[1].callback();
    }
    this.time = Math.max(this.time, end);
  }
}

let clock, scheduler, batches, rests, costs, isViewLoading;

beforeEach(() => {
  clock = new TestClock();
  batches = [];
  rests = 0;
  isViewLoading = false;
  costs = { milliseconds: 0, area: 1 };
  scheduler = new Scheduler(clock, {
    run(tasks, time, occasion) {
      const batch = { tasks: [], time, occasion };
      for (const task of tasks) {
        batch.tasks.push(task);
        clock.time += costs.milliseconds;
      }
      batches.push(batch);
    },
    area: () => costs.area,
    isViewLoading: () => isViewLoading,
    frameStarted() {},
    frameEnded: ({ resting }) => (rests += Number(resting)),
  });
});

const done = () => batches.map(({ tasks }) => tasks);
const numbers = (length) => Array.from({ length }, (_, i) => i);
const enqueueAll = (tasks, priority) => tasks.forEach((task) => scheduler.enqueue(task, priority));

function runToRest() {
  for (let steps = 0; !clock.asleep; steps++) {
    expect(steps, 'steps').to.be.below(5000);
    clock.frame();
    clock.pass(16);
  }
}

describe('the queue', () => {
  it('does what is in view, then what is near, then the rest between frames', () => {
    scheduler.enqueue('far', 'idle');
    scheduler.enqueue('near', 'near');
    scheduler.enqueue('seen', 'visible');
    scheduler.enqueue('changed', 'update');
    runToRest();
    expect(done()).to.eql([['changed'], ['seen'], ['near'], ['far']]);
    expect(batches.map(({ occasion }) => occasion)).to.eql(['frame', 'task', 'task', 'idle']);
  });

  it('holds the rest back until what is in view shows, but nothing that comes into view', () => {
    isViewLoading = true;
    scheduler.enqueue('near', 'near');
    scheduler.enqueue('seen', 'visible');
    clock.pass(1000);
    scheduler.enqueue('seen later', 'visible');
    clock.pass(1000);
    expect(done()).to.eql([['seen'], ['seen later']]);
    isViewLoading = false;
    runToRest();
    expect(done().at(-1)).to.eql(['near']);
  });

  it('does a task once, at the priority that it was last given', () => {
    scheduler.enqueue('a', 'idle');
    scheduler.enqueue('a', 'visible');
    scheduler.enqueue('a', 'visible');
    scheduler.enqueue('b', 'update');
    scheduler.dequeue('b');
    runToRest();
    expect(done().flat()).to.eql(['a']);
  });

  it('goes on with the next task that is queued, after a slice has thrown', () => {
    enqueueAll(['a', 'b'], 'visible');
    costs = {
      milliseconds: 0,
      get area() {
        throw new Error('Broken.');
      },
    };
    expect(runToRest).to.throw('Broken.');
    costs = { milliseconds: 0, area: 1 };
    scheduler.enqueue('c', 'visible');
    runToRest();
    expect(done()).to.eql([['b', 'c']]);
  });

  it('asks for one frame more than it needs, and then sleeps', () => {
    scheduler.enqueue('a', 'update');
    clock.frame();
    expect([clock.frameCallbacks.length, rests]).to.eql([1, 0]);
    clock.frame();
    expect([clock.asleep, rests]).to.eql([true, 1]);
  });

  it('puts idle tasks off while the page scrolls, and no others', () => {
    scheduler.enqueue('far', 'idle');
    scheduler.enqueue('near', 'near');
    for (let frame = 0; frame < 20; frame++) {
      scheduler.postponeIdle();
      clock.pass(16);
    }
    expect(done()).to.eql([['near']]);
    runToRest();
    expect(done()).to.eql([['near'], ['far']]);
  });

  it('does requested tasks at once, and not again', () => {
    enqueueAll(['a', 'b'], 'idle');
    scheduler.runNow(['a']);
    expect(batches).to.eql([{ tasks: ['a'], time: 0, occasion: 'request' }]);
    runToRest();
    expect(done().flat()).to.eql(['a', 'b']);
  });

  it('before a paint, does only the tasks that are named', () => {
    enqueueAll(['moving', 'resized'], 'update');
    scheduler.runBeforePaint(new Set(['resized']));
    expect(done()).to.eql([['resized']]);
  });

  it('tells when all that is in view is drawn, and leaves time to paint that', async () => {
    expect(scheduler.whenViewIsDrawn()).to.equal(undefined);
    costs.milliseconds = 1;
    enqueueAll(numbers(100), 'visible');
    scheduler.enqueue('near', 'near');
    const drawn = scheduler.whenViewIsDrawn();
    clock.pass(110);
    await drawn;
    expect(done().flat()).to.eql(numbers(100));
    runToRest();
    expect(done().at(-1)).to.eql(['near']);
  });

  it('never lets time run back, although a frame began before a request', () => {
    clock.time = 100;
    scheduler.runNow(['a']);
    scheduler.enqueue('a', 'update');
    clock.frame(95);
    expect(batches.map(({ time }) => time)).to.eql([100, 100]);
  });
});

describe('a slice', () => {
  for (const priority of ['visible', 'near', 'idle']) {
    it(`of slow ${priority} tasks ends within 50 ms, and all are done in order`, () => {
      costs.milliseconds = 1;
      enqueueAll(numbers(300), priority);
      runToRest();
      expect(Math.max(...done().map(({ length }) => length))).to.be.within(2, 50);
      expect(done().flat()).to.eql(numbers(300));
    });
  }

  it('holds one huge picture, and no more', () => {
    costs.area = 4096 * 4096;
    enqueueAll(numbers(3), 'visible');
    runToRest();
    expect(done()).to.eql([[0], [1], [2]]);
  });

  it('never splits the pictures that move, which would fall out of step', () => {
    costs = { milliseconds: 1, area: 4096 * 4096 };
    enqueueAll(numbers(300), 'update');
    clock.frame();
    expect(done()).to.eql([numbers(300)]);
  });

  it('of idle time comes although something moves in every frame', () => {
    scheduler.enqueue('far', 'idle');
    for (let frame = 0; frame < 10; frame++) {
      scheduler.enqueue('moving', 'update');
      clock.frame();
      clock.pass(16);
    }
    expect(done().flat()).to.include('far');
  });
});

describe('alarms', () => {
  it('ring once each, on time, from one timer and with no frame', () => {
    const rung = [];
    for (const delay of [300, 100, 200]) scheduler.setAlarm(() => rung.push(clock.time), delay);
    expect([clock.timers.size, clock.frameCallbacks.length]).to.eql([1, 0]);
    clock.pass(1000);
    expect([rung, clock.asleep]).to.eql([[100, 200, 300], true]);
  });

  it('can be moved and cleared', () => {
    const rung = [];
    const ring = () => rung.push(clock.time);
    scheduler.setAlarm(ring, 100);
    scheduler.setAlarm(ring, 250);
    clock.pass(1000);
    scheduler.setAlarm(ring, 100);
    scheduler.clearAlarm(ring);
    expect([rung, clock.asleep]).to.eql([[250], true]);
  });

  it('that are weeks away set no timer that would overflow', () => {
    scheduler.setAlarm(() => expect.fail('It rang.'), 2 ** 40);
    expect([...clock.timers.values()][0].at).to.be.below(2 ** 31);
    clock.pass(2 ** 32);
  });
});
