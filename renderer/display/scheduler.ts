/** The scheduler's only way to time, so that a test can hand in its own. */
export interface Clock {
  now(): number;
  requestFrame(callback: (time: number) => void): void;
  setTimeout(callback: () => void, delay: number): number;
  clearTimeout(id: number | undefined): void;
}

/**
 * In the order of the queue:
 * - `update`: a picture that shows has changed. All are drawn in the next frame, to stay in step.
 * - `visible` and `near`: a first picture, in view or just outside. These are drawn in slices.
 * - `idle`: anything else, in slices between frames, while no first picture waits.
 */
const PRIORITIES = ['update', 'visible', 'near', 'idle'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** What the scheduler has its tasks done by. */
export interface Worker<Task> {
  /**
   * Does a batch. The batch ends when its time is up, so each task's share of the work should be
   * done as it is taken. `time` never runs back.
   */
  run(tasks: Iterable<Task>, time: number, occasion: Occasion): void;
  /** About how many pixels a task draws. */
  area(task: Task): number;
  frameStarted(): void;
  /** With `resting`, no further frame is asked for. */
  frameEnded(resting: boolean): void;
}

/** In a frame callback, between that and the paint, in idle time, or on request. */
export type Occasion = 'frame' | 'paint' | 'idle' | 'request';

/** A slice stops taking tasks after this long, or at this many pixels. */
const SLICE_MS = 10;
const SLICE_AREA = 1024 * 1024;
/** Idle time is this long after work was queued or a slice ended, which leaves room for a frame. */
const IDLE_PAUSE_MS = 20;
/** A longer timer would overflow, and fire at once. */
const MAX_DELAY_MS = 2 ** 30;

/** Holds the one queue, and decides when each task is done. With nothing to do, it runs no code. */
export class Scheduler<Task> {
  readonly #clock: Clock;
  readonly #worker: Worker<Task>;
  readonly #queue: Record<Priority, Set<Task>> = {
    update: new Set(),
    visible: new Set(),
    near: new Set(),
    idle: new Set(),
  };
  readonly #alarms = new Map<() => void, number>();
  #frameCallbacks: (() => void)[] = [];
  #frameRequested = false;
  #alarmTimer?: number;
  #alarmTime = Infinity;
  #time = 0;

  constructor(clock: Clock, worker: Worker<Task>) {
    this.#clock = clock;
    this.#worker = worker;
  }

  now(): number {
    return this.#clock.now();
  }

  /** Queues a task, or moves it to another priority. */
  enqueue(task: Task, priority: Priority): void {
    const tasks = this.#queue[priority];
    if (tasks.has(task)) return;
    this.dequeue(task);
    tasks.add(task);
    if (priority !== 'idle') this.requestFrame();
    else if (!this.#alarms.has(this.#runIdle)) this.setAlarm(this.#runIdle, IDLE_PAUSE_MS);
  }

  isQueued(task: Task): boolean {
    return PRIORITIES.some((priority) => this.#queue[priority].has(task));
  }

  dequeue(task: Task): void {
    for (const priority of PRIORITIES) this.#queue[priority].delete(task);
  }

  /** Does these tasks now, whatever they take. */
  runNow(tasks: readonly Task[]): void {
    for (const task of tasks) this.dequeue(task);
    this.#run(tasks, 'request');
  }

  /** Does what a frame would of these queued tasks, after that frame's callbacks have run. */
  runBeforePaint(tasks: ReadonlySet<Task>): void {
    this.#run(this.#takeFrame(tasks), 'paint');
  }

  /** Asks for a frame, and calls back at its start. */
  requestFrame(callback?: () => void): void {
    if (callback) this.#frameCallbacks.push(callback);
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    this.#clock.requestFrame((time) => this.#runFrame(time));
  }

  /** Calls back once after a delay, in place of any earlier alarm with that callback. */
  setAlarm(callback: () => void, delay: number): void {
    const time = this.now() + delay;
    this.#alarms.set(callback, time);
    if (time < this.#alarmTime) this.#startTimer(time);
  }

  clearAlarm(callback: () => void): void {
    if (this.#alarms.delete(callback) && !this.#alarms.size) this.#startTimer(Infinity);
  }

  #run(tasks: Iterable<Task>, occasion: Occasion, time = this.now()): void {
    // A frame's time lies a little in the past.
    this.#time = Math.max(this.#time, time);
    this.#worker.run(tasks, this.#time, occasion);
  }

  #runFrame(time: number): void {
    const { update, visible, near } = this.#queue;
    this.#frameRequested = false;
    for (const callback of this.#frameCallbacks.splice(0)) callback();
    this.#worker.frameStarted();
    if (update.size || visible.size || near.size) {
      this.#run(this.#takeFrame(), 'frame', time);
      // One frame more than is needed: a script that sets a value in each of its own frames then
      // finds ours waiting behind it. Without that, every second change would show a frame late.
      this.requestFrame();
    }
    this.#worker.frameEnded(!this.#frameRequested);
  }

  readonly #runIdle = (): void => {
    const { visible, near, idle } = this.#queue;
    if (!visible.size && !near.size) this.#run(this.#takeSlice([...idle]), 'idle');
    if (idle.size) this.setAlarm(this.#runIdle, IDLE_PAUSE_MS);
  };

  /** All updates, and a slice of first pictures. Those out of view wait for those in view. */
  *#takeFrame(among?: ReadonlySet<Task>): Iterable<Task> {
    const { update, visible, near } = this.#queue;
    const listed = (tasks: Set<Task>): Task[] =>
      among ? [...among].filter((task) => tasks.has(task)) : [...tasks];
    const firstPictures = listed(visible.size ? visible : near);
    for (const task of listed(update)) {
      if (update.delete(task)) yield task;
    }
    yield* this.#takeSlice(firstPictures);
  }

  *#takeSlice(tasks: readonly Task[]): Iterable<Task> {
    const deadline = this.now() + SLICE_MS;
    let area = 0;
    for (const task of tasks) {
      this.dequeue(task);
      yield task;
      area += this.#worker.area(task);
      if (area >= SLICE_AREA || this.now() >= deadline) return;
    }
  }

  /** One timer serves all alarms. */
  #startTimer(time: number): void {
    this.#clock.clearTimeout(this.#alarmTimer);
    this.#alarmTime = time;
    if (time === Infinity) return;
    const delay = Math.min(Math.ceil(time - this.now()), MAX_DELAY_MS);
    this.#alarmTimer = this.#clock.setTimeout(() => this.#ringAlarms(), delay);
  }

  #ringAlarms(): void {
    const now = this.now();
    const due: (() => void)[] = [];
    let next = Infinity;
    for (const [callback, time] of this.#alarms) {
      if (time <= now) due.push(callback);
      else next = Math.min(next, time);
    }
    this.#startTimer(next);
    for (const callback of due) {
      if (this.#alarms.delete(callback)) callback();
    }
  }
}
