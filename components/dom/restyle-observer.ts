// Hears what may have restyled an element or its ancestors, for the styles that neither inherit nor
// change a size: transforms, and how a parent aligns its children. No observer reports those.
import { renderer } from '../../renderer/display/renderer.js';
import { ancestry, Dependents, rootsOf } from './flat-tree.js';
import { perOwner } from './per-owner.js';

export interface RestyleListener {
  /** Called at the start of a frame. With `again`, it is called once more after a pause. */
  restyled(): 'again' | 'done';
}

/** However many changes come, listeners are called no more often than this. */
const PAUSE_MS = 100;

/** The pointer often crosses a box that holds a crowd. So many of that are asked, before all are. */
const HOVER_SAMPLE = 16;

const END_EVENTS = ['transitionend', 'transitioncancel', 'animationend', 'animationcancel'];
const HOVER_EVENTS = ['pointerenter', 'pointerleave'];
/** These may restyle anything: by a media query, `:has()`, or a handler that calls `animate()`. */
const PAGE_EVENTS = ['resize', 'click', 'keyup', 'change', 'focusin', 'focusout'];

const dependents = new Dependents<RestyleListener>();
const restyledElements = new Set<Node>();
const hoveredElements = new Set<Node>();
let unsettled: RestyleListener[] = [];
let isScheduled = false;
let pausedUntil = 0;

function notify(): void {
  const hovered = [...hoveredElements];
  const due = new Set([
    ...unsettled,
    ...[...restyledElements].flatMap((element) => dependents.of(element)),
    ...hovered.flatMap((element) => dependents.of(element).slice(0, HOVER_SAMPLE)),
  ]);
  restyledElements.clear();
  hoveredElements.clear();
  isScheduled = false;
  pausedUntil = performance.now() + PAUSE_MS;
  unsettled = [...due].filter((one) => dependents.has(one) && one.restyled() === 'again');
  if (!unsettled.length) return;
  hovered.forEach(reportRestyle);
  schedule();
}

function schedule(): void {
  if (isScheduled) return;
  isScheduled = true;
  const { scheduler } = renderer();
  const inNextFrame = (): void => scheduler.requestFrame(notify);
  const pause = pausedUntil - performance.now();
  if (pause > 0) scheduler.setAlarm(inNextFrame, pause);
  else inNextFrame();
}

/** An element, or anything inside it, may have been restyled. */
export function reportRestyle(element: Node): void {
  if (!dependents.hasAny(element)) return;
  restyledElements.add(element);
  schedule();
}

let mutations: MutationObserver | undefined;

/** A MutationObserver cannot let go of one target, but holds none of them alive. */
const observeAttributes = perOwner((ancestor: Element) => {
  mutations ??= new MutationObserver((records) => {
    for (const { target } of records) reportRestyle(target);
  });
  mutations.observe(ancestor, { attributes: true });
});

function onHoverChange({ target }: Event): void {
  if (!dependents.hasAny(target as Node)) return;
  hoveredElements.add(target as Node);
  schedule();
}

const observeRoot = perOwner((root: Node) => {
  const onEnd = ({ target }: Event): void => reportRestyle(target as Node);
  for (const type of END_EVENTS) root.addEventListener(type, onEnd, true);
  for (const type of HOVER_EVENTS) root.addEventListener(type, onHoverChange, true);
});

const observeWindow = perOwner((owner: Document) => {
  const onEvent = (): void => reportRestyle(owner.documentElement);
  for (const type of PAGE_EVENTS) owner.defaultView?.addEventListener(type, onEvent, true);
});

/** Changes of the element's own attributes are for the caller to report. */
export function observeRestyles(element: Element, listener: RestyleListener): void {
  const path = ancestry(element);
  dependents.set(listener, path);
  path.slice(1).forEach(observeAttributes);
  rootsOf(path).forEach(observeRoot);
  observeWindow(element.ownerDocument);
}

export function unobserveRestyles(listener: RestyleListener): void {
  dependents.delete(listener);
}
