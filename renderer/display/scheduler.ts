/** The scheduler's only access to time, so that a test can supply its own clock. */
export interface Clock {
  now(): number;
  requestFrame(callback: (time: number) => void): void;
  setTimeout(callback: () => void, delay: number): number;
  clearTimeout(id: number | undefined): void;
}

/**
 * In the order of the queue:
 * - `update`: a picture that shows has changed. All are drawn in the next frame, to stay in step.
 * - `visible` and `near`: a first picture, in view or just outside. These are drawn in slices
 *   between frames, one after another.
 * - `idle`: anything else, in slices between frames, while no first picture waits.
 */
const PRIORITIES = ['update', 'visible', 'near', 'idle'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** Runs the scheduler's tasks. */
export interface Worker<Task> {
  /**
   * Runs a batch. `tasks` ends when the slice's time is up, so do each task's share of the work
   * while iterating. `time` never decreases.
   */
  run(tasks: Iterable<Task>, time: number, occasion: Occasion): void;
  /** About how many pixels a task draws. */
  area(task: Task): number;
  /** A picture in view has been drawn, and does not show yet. */
  isViewLoading(): boolean;
  frameStarted(): void;
  /** `resting` means that no further frame is requested. */
  frameEnded(state: { resting: boolean }): void;
}

/** In a frame callback, between that and the paint, between frames, in idle time, or on request. */
export type Occasion = 'frame' | 'paint' | 'task' | 'idle' | 'request';

/** A slice stops taking tasks after this long, or at this many pixels. */
const SLICE_MS = 10;
const SLICE_AREA = 1024 * 1024;
/** Each slice waits for the GPU once, so the time limit never cuts a slice or a remainder below this. */
const MIN_SLICE_TASKS = 16;
/** Idle time is this long after work was queued or a slice ended, which leaves room for a frame. */
const IDLE_PAUSE_MS = 20;
/** Idle time is this long after scrolling. */
const SCROLL_PAUSE_MS = 100;
/** When all that is in view is drawn, the rest waits this long, for the browser to paint it. */
const PAINT_PAUSE_MS = 150;
/** Nothing waits longer than this for all that is in view to be drawn. */
const MAX_VIEW_WAIT_MS = 300;
/** A longer timer would overflow, and fire at once. */
const MAX_DELAY_MS = 2 ** 30;

/** The part of a scheduler that keeps time. */
export type Alarms = Pick<Scheduler<unknown>, 'now' | 'setAlarm' | 'clearAlarm'>;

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
  readonly #frameAlarms = new WeakSet<() => void>();
  #frameCallbacks: (() => void)[] = [];
  #frameRequested = false;
  #viewWait?: Promise<void>;
  #viewDrawn?: () => void;
  #alarmTimer?: number;
  #alarmTime = Infinity;
  #time = 0;
  #busyUntil = 0;
  #pausedForPaint = false;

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
    if (priority === 'update') return this.requestFrame();
    const hasSlice = tasks.size > 1 && this.#alarms.has(this.#runSlice);
    if (!hasSlice) this.#requestSlice(priority === 'idle' ? IDLE_PAUSE_MS : 0);
  }

  isQueued(task: Task): boolean {
    return PRIORITIES.some((priority) => this.#queue[priority].has(task));
  }

  dequeue(task: Task): void {
    for (const priority of PRIORITIES) this.#queue[priority].delete(task);
  }

  /** The page is scrolling, so this is no idle time. */
  postponeIdle(): void {
    this.#busyUntil = this.now() + SCROLL_PAUSE_MS;
  }

  /** Runs these tasks now, with no time limit. */
  runNow(tasks: readonly Task[]): void {
    for (const task of tasks) this.dequeue(task);
    this.#run(tasks, 'request');
  }

  /** Runs the updates among these tasks, after a frame's callbacks have run. */
  runBeforePaint(tasks: ReadonlySet<Task>): void {
    this.#run(this.#takeUpdates([...tasks]), 'paint');
  }

  /** Resolves when all first pictures in view are drawn, or on a timeout. Absent if none is queued. */
  whenViewIsDrawn(): Promise<void> | undefined {
    if (!this.#queue.visible.size) return undefined;
    this.#viewWait ??= new Promise((resolve) => {
      const end = (): void => {
        this.clearAlarm(end);
        this.#viewWait = undefined;
        this.#viewDrawn = undefined;
        resolve();
      };
      this.#viewDrawn = end;
      this.setAlarm(end, MAX_VIEW_WAIT_MS);
    });
    return this.#viewWait;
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

  /** An alarm for a time, which rings before any frame after that time, even if its timer is late. */
  setFrameAlarm(callback: () => void, time: number): void {
    this.#frameAlarms.add(callback);
    this.setAlarm(callback, time - this.now());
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
    const { update } = this.#queue;
    if (this.#alarmTime <= this.now()) this.#ringAlarms((alarm) => this.#frameAlarms.has(alarm));
    this.#frameRequested = false;
    for (const callback of this.#frameCallbacks.splice(0)) callback();
    this.#worker.frameStarted();
    if (update.size) {
      this.#run(this.#takeUpdates([...update]), 'frame', time);
      // Request one frame more than is needed, so that our callback stays queued behind that of a
      // script which sets a value in every frame. Otherwise every second change shows a frame late.
      this.requestFrame();
    }
    this.#worker.frameEnded({ resting: !this.#frameRequested });
  }

  #requestSlice(delay: number): void {
    const planned = this.#alarms.get(this.#runSlice) ?? Infinity;
    if (this.now() + delay >= planned) return;
    this.#pausedForPaint = false;
    this.setAlarm(this.#runSlice, delay);
  }

  #pauseForPaint(): void {
    this.#pausedForPaint = true;
    this.setAlarm(this.#runSlice, PAINT_PAUSE_MS);
  }

  /** Runs a slice of the most urgent tasks that need no frame. */
  readonly #runSlice = (): void => {
    const { visible, near, idle } = this.#queue;
    // On a slow machine, one pause is not enough for the stills in view to load.
    if (this.#pausedForPaint && !visible.size && this.#worker.isViewLoading()) {
      return this.#pauseForPaint();
    }
    this.#pausedForPaint = false;
    const busyFor = this.#busyUntil - this.now();
    const due = busyFor > 0 ? [visible, near] : [visible, near, idle];
    const tasks = due.find(({ size }) => size > 0);
    if (tasks) this.#run(this.#takeSlice([...tasks]), tasks === idle ? 'idle' : 'task');
    if (visible.size) return this.#requestSlice(0);
    this.#viewDrawn?.();
    if (tasks === visible) this.#pauseForPaint();
    else if (near.size) this.#requestSlice(0);
    else if (idle.size) this.#requestSlice(Math.max(busyFor, IDLE_PAUSE_MS));
  };

  *#takeUpdates(tasks: readonly Task[]): Iterable<Task> {
    for (const task of tasks) {
      if (this.#queue.update.delete(task)) yield task;
    }
  }

  *#takeSlice(tasks: readonly Task[]): Iterable<Task> {
    const deadline = this.now() + SLICE_MS;
    let area = 0;
    for (const [index, task] of tasks.entries()) {
      const mayEnd = index >= MIN_SLICE_TASKS && tasks.length - index >= MIN_SLICE_TASKS;
      if (area >= SLICE_AREA || (mayEnd && this.now() >= deadline)) return;
      this.dequeue(task);
      yield task;
      area += this.#worker.area(task);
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

  #ringAlarms(mayRing: (callback: () => void) => boolean = () => true): void {
    const now = this.now();
    const due: (() => void)[] = [];
    let next = Infinity;
    for (const [callback, time] of this.#alarms) {
      if (time <= now && mayRing(callback)) due.push(callback);
      else next = Math.min(next, time);
    }
    this.#startTimer(next);
    for (const callback of due) {
      if (this.#alarms.delete(callback)) callback();
    }
  }
}
