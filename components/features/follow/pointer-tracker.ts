import type { Point, Rect } from '../../../chain/picture.js';
import { ancestry, rootsOf } from '../../dom/flat-tree.js';
import { Listeners } from '../lib/listeners.js';
import { nearestIn, RestingBox } from '../lib/locate.js';

export interface TrackerOptions {
  host: HTMLElement;
  container: Element;
  /** The element's box, from the corner of the container. Nothing where it is not to follow now. */
  box(): Rect | undefined;
  /** The element is still on its way back from the pointer's last visit. */
  isReturning(): boolean;
  /** The pointer has come, moved or left. */
  onChange(): void;
}

const ARRIVAL_EVENTS = ['pointerover', 'pointermove', 'pointerdown'];
const VISIT_EVENTS = ['pointermove', 'pointerout', 'pointerup', 'scroll'];

/** Follows one pointer over a control. Nothing listens to the rest of the page until one comes. */
export class PointerTracker {
  /** Where it is or last was, and where it was pressed: within the box. */
  point: Point = [0, 0];
  pressedAt?: Point;
  readonly #options: TrackerOptions;
  readonly #arrivals = new Listeners(ARRIVAL_EVENTS, (event) => this.#onArrival(event));
  readonly #departures = new Listeners(['pointerleave'], (event) => this.#onDeparture(event));
  readonly #visit = new Listeners(VISIT_EVENTS, (event) => this.#onVisitEvent(event));
  #restingBox?: RestingBox;
  #pointerId?: number;
  #client: Point = [0, 0];
  #isOver = false;

  constructor(options: TrackerOptions) {
    this.#options = options;
  }

  get present(): boolean {
    return this.#pointerId !== undefined;
  }

  observe(control: Element | undefined): void {
    const targets = control ? [control] : [];
    this.#arrivals.listenTo(...targets);
    this.#departures.listenTo(...targets);
    if (!control) this.release();
  }

  release(): void {
    if (!this.present) return;
    this.#pointerId = undefined;
    this.pressedAt = undefined;
    this.#visit.listenTo();
    this.#options.onChange();
  }

  #onArrival(event: PointerEvent): void {
    if (!this.present && !this.#begin(event)) return;
    this.#pointerId = event.pointerId;
    this.#isOver = true;
    this.#track(event);
  }

  /** Tells whether the pointer counts as having come. */
  #begin({ clientX, clientY, currentTarget }: PointerEvent): boolean {
    const { host, container, isReturning } = this.#options;
    const box = this.#options.box();
    if (!box) return false;
    if (!this.#restingBox || !isReturning()) this.#restingBox = new RestingBox(host, container);
    // On its way back, a card may sweep under a pointer that is beside it.
    const isSwept = currentTarget === host && this.#restingBox.moved;
    if (isSwept && !contains(box, this.#restingBox.locate([clientX, clientY]))) return false;
    this.#visit.listenTo(...rootsOf(ancestry(host)));
    return true;
  }

  #onDeparture(event: PointerEvent): void {
    if (event.target !== event.currentTarget || event.pointerId !== this.#pointerId) return;
    this.#isOver = false;
    this.#track(event);
  }

  #onVisitEvent(event: PointerEvent): void {
    const { type, pointerId, relatedTarget } = event;
    if (type === 'scroll') return this.#track();
    if (pointerId !== this.#pointerId) return;
    if (type === 'pointerout') {
      // It has left the window, or has been lifted, or has begun to scroll.
      if (!relatedTarget) this.release();
    } else if (type === 'pointerup' || !this.#isOver) {
      this.#track(event);
    }
  }

  #track(event?: PointerEvent): void {
    if (event) this.#client = [event.clientX, event.clientY];
    const box = this.#options.box();
    const point = this.#restingBox!.locate(this.#client);
    // A card that has tilted away from under the pointer keeps it, or it would flutter at its edge.
    const isKept = box && (this.#isOver || (this.#restingBox!.moved && contains(box, point)));
    if (!isKept) return this.release();

    this.point = nearestIn(box, point);
    if (event?.type === 'pointerdown') this.pressedAt = this.point;
    if (event?.type === 'pointerup') this.pressedAt = undefined;
    this.#options.onChange();
  }
}

function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point[0] >= x && point[0] < x + width && point[1] >= y && point[1] < y + height;
}
