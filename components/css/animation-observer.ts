// Hears the animations on an element and above it, where no transition reports them. Chromium 156
// starts none for a paused animation, WebKitGTK 2.50 none when a still one goes, Firefox 153 none at all.
import { renderer } from '../../renderer/display/renderer.js';
import { ancestry, Dependents, rootsOf } from '../dom/flat-tree.js';
import { perOwner } from '../dom/per-owner.js';

export interface AnimationListener {
  readonly element: Element;
  /** Finding animations costs, so they are reported unasked only where this is set. */
  readonly followsAnimations: boolean;
  animationsFound(animations: Animation[]): void;
}

const dependents = new Dependents<AnimationListener>();
const due = new Set<AnimationListener>();

const targetOf = ({ effect }: Animation): Element | null => (effect as KeyframeEffect).target;

export const animatedProperties = perOwner(({ effect }: Animation) =>
  (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys),
);

/** Reports to the listeners on and under an element whose animation has begun or ended. */
export function reportAnimationsOn(target: Element | null): void {
  if (target) dependents.of(target).forEach(reportAnimations);
}

const onStart = (event: Event): void => reportAnimationsOn(event.target as Element);
const onEnd = (event: Event): void => reportAnimationsOn(targetOf(event.target as Animation));

const observeRoot = perOwner((root: Node) =>
  root.addEventListener('animationstart', onStart, true),
);

function reportDue(): void {
  const listeners = [...due].filter((listener) => dependents.has(listener));
  due.clear();
  const animationsIn = perOwner((root: Node) =>
    Map.groupBy((root as Document | ShadowRoot).getAnimations(), targetOf),
  );
  const animationsOn = (element: Element): Animation[] =>
    animationsIn(element.getRootNode()).get(element) ?? [];

  for (const listener of listeners) {
    const animations = ancestry(listener.element).flatMap(animationsOn);
    for (const animation of animations) {
      animation.addEventListener('cancel', onEnd);
      animation.addEventListener('finish', onEnd);
    }
    listener.animationsFound(animations);
  }
}

/** Reporting forces a layout, so a crowd that appears over several tasks is waited for. */
async function reportSoon(): Promise<void> {
  await renderer().scheduler.whenViewIsDrawn();
  setTimeout(reportDue);
}

/** Reports a task later, so that one `getAnimations()` for each root serves all listeners. */
export function reportAnimations(listener: AnimationListener): void {
  if (!due.size) void reportSoon();
  due.add(listener);
}

export function observeAnimations(listener: AnimationListener): void {
  const path = ancestry(listener.element);
  dependents.set(listener, path);
  rootsOf(path).forEach(observeRoot);
  if (listener.followsAnimations) reportAnimations(listener);
}

export function unobserveAnimations(listener: AnimationListener): void {
  dependents.delete(listener);
}
