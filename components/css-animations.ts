/// <reference lib="es2024.collection" />
// Other ways to hear an animation: Firefox starts no transition on a value that one moves, nor WebKit when a still one goes.
import { registered, UNITS } from './css/properties.js';
import { ancestry, onePer } from './host.js';

let firefox: boolean | undefined;

export const isFirefox = (): boolean => (firefox ??= CSS.supports('-moz-orient:block'));

/**
 * A number or a colour as a colour stop. When a gradient in `content` changes, Firefox builds the box anew, and one
 * that was scrolled then fires `scroll`: this hears any animation, however it was started, resumed or moved.
 */
export function stopOf(name: string): string | undefined {
  const type = registered.get(name)?.type;
  const unit = UNITS[type!];
  const value = `var(${name})`;
  return unit
    ? `lch(1 1 atan2(${value},1${unit}))`
    : type === 'number'
      ? `lab(1 ${value} 0)`
      : type === 'color'
        ? value
        : undefined;
}

/** Asks for the animations on an element and above it: the way to the values that fit in no gradient. */
export interface Follower {
  readonly element: Element;
  follow(animations: Animation[]): void;
}

export const followers = new Set<Follower>();
let waiting: Set<Follower> | undefined;

export const propertiesOf = onePer(({ effect }: Animation) =>
  (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys),
);

const followAll = (): void => followSoon();

function followNow(): void {
  const animationsIn = onePer((root: Node) => {
    root.addEventListener('animationstart', followAll, true);
    return Map.groupBy(
      (root as Document).getAnimations(),
      ({ effect }) => (effect as KeyframeEffect).target,
    );
  });
  for (const follower of waiting!) {
    if (!followers.has(follower)) continue;
    const animations = ancestry(follower.element).flatMap(
      (above) => animationsIn(above.getRootNode()).get(above) ?? [],
    );
    for (const animation of animations)
      for (const type of ['cancel', 'finish']) animation.addEventListener(type, followAll);
    follower.follow(animations);
  }
  waiting = undefined;
}

/** Tells one follower, or else all, a task later, so that one call for each root serves them. */
export function followSoon(follower?: Follower): void {
  if (!followers.size || waiting === followers) return;
  if (!waiting) setTimeout(followNow);
  waiting = follower ? (waiting ?? new Set()).add(follower) : followers;
}
