// How much larger than its CSS size an element shows.
import { parentOf } from './flat-tree.js';
import { reportRestyle } from './restyle-observer.js';

/** Smaller scales are mostly the start of an animation, and would save little. */
const LEAST_SCALE = 0.25;
/** A rotation's matrix is a float's error away from the scale 1. */
const SCALE_PRECISION = 1000;
const SCALING_PROPERTIES = ['transform', 'scale'];
/** The transforms around these do not reach them. */
const TOP_LAYER = ':modal, :popover-open, :fullscreen';

/**
 * Computes a value from the top of the tree down to an element. Elements that ask in one microtask
 * share the work for their ancestors.
 */
function inherited(
  compute: (element: Element, ofParent: number) => number,
): (element: Element) => number {
  const ofAncestors = new Map<Element, number>();
  const valueOf = (element: Element): number => {
    const parent = parentOf(element);
    if (!parent) return compute(element, 1);
    if (!ofAncestors.size) queueMicrotask(() => ofAncestors.clear());
    if (!ofAncestors.has(parent)) ofAncestors.set(parent, valueOf(parent));
    return compute(element, ofAncestors.get(parent)!);
  };
  return valueOf;
}

const computedZoomOf = inherited(
  (element, ofParent) => ofParent * (Number(getComputedStyle(element).zoom) || 1),
);

/** An element's CSS `zoom`, with its ancestors'. WebKitGTK 2.50 has no `currentCSSZoom`. */
export function zoomOf(element: Element): number {
  return element.currentCSSZoom ?? computedZoomOf(element);
}

/** How much an `<svg>` enlarges the HTML in its `<foreignObject>`. */
function viewBoxScale(element: Element): number {
  const viewBox = element.localName === 'svg' && (element as SVGSVGElement).viewBox.baseVal;
  if (!viewBox || !viewBox.width || !viewBox.height) return 1;
  return Math.min(element.clientWidth / viewBox.width, element.clientHeight / viewBox.height) || 1;
}

/** How much an element's own `scale` and `transform` enlarge it, along the axis where they do most. */
function presentScale(element: Element): number {
  const style = getComputedStyle(element);
  const { scale, transform } = style;
  const hasMatrix = transform.startsWith('matrix');
  if (!hasMatrix && scale === 'none') return 1;
  if (style.display === 'inline' || style.display === 'contents') return 1;

  const [x = 1, y = x] = scale.match(/[\d.][\d.e-]*/g)?.map(Number) ?? [];
  const { a, b, c, d, m44 } = new DOMMatrix(hasMatrix ? transform : undefined);
  const longest = Math.max(Math.hypot(a * x, b * y), Math.hypot(c * x, d * y)) / Math.abs(m44);
  return longest > 0 && longest < Infinity ? longest : 1;
}

function movesScale({ effect, playState, timeline }: Animation): boolean {
  // One that follows scrolling is "running" at rest too.
  if (playState !== 'running' || (timeline && 'source' in timeline)) return false;
  const keyframes = (effect as KeyframeEffect).getKeyframes();
  return keyframes.some((keyframe) => SCALING_PROPERTIES.some((name) => name in keyframe));
}

function onAnimationEnd({ target }: Event): void {
  const element = ((target as Animation).effect as KeyframeEffect | null)?.target;
  if (element) reportRestyle(element);
}

const restingScales = new WeakMap<Element, number>();

/** An element's own scale or, while an animation moves that, the scale that it had before. */
function restingScale(element: Element): number {
  const present = presentScale(element);
  const resting = restingScales.get(element);
  const animations = present === (resting ?? 1) ? [] : element.getAnimations().filter(movesScale);
  for (const animation of animations) {
    animation.addEventListener('finish', onAnimationEnd);
    animation.addEventListener('cancel', onAnimationEnd);
  }
  const scale = animations.length ? (resting ?? Math.max(1, present)) : present;
  if (scale !== resting) restingScales.set(element, scale);
  return scale;
}

const productOfScales = inherited((element, ofParent) => {
  const escapes = ofParent !== 1 && element.matches(TOP_LAYER);
  return restingScale(element) * viewBoxScale(element) * (escapes ? 1 : ofParent);
});

let ignoresTransforms = false;

/** The scale to draw an element for: that of its own transforms and its ancestors', at rest. */
export function scaleOf(element: Element): number {
  if (ignoresTransforms) return 1;
  const scale = Math.round(productOfScales(element) * SCALE_PRECISION) / SCALE_PRECISION;
  return Math.max(LEAST_SCALE, scale);
}

/** Runs an action as if no element were transformed. */
export function withoutTransforms<T>(action: () => T): T {
  ignoresTransforms = true;
  try {
    return action();
  } finally {
    ignoresTransforms = false;
  }
}
