// Hides what of a text's or a group's picture the opacity of its slot does not reach.
import { isWebKit } from '../../sources/browser.js';

export interface Override {
  target: Element;
  pseudoElement?: string;
  styles: Keyframe;
}

const NO_BACKGROUND = { backgroundSize: '0 0', backgroundColor: 'transparent' };
/** Unlike an opacity, this is not read between two drawings. */
const MASKED = { maskImage: 'linear-gradient(transparent, transparent)' };

/** The latest override of each element's background. */
const hiddenBackgrounds = new WeakMap<Element, Animation>();

/** Sets styles until it is cancelled. Unlike an attribute, an animation reaches no observer. */
export function applyOverride({ target, pseudoElement, styles }: Override): Animation {
  const effect = new KeyframeEffect(target, [styles, styles], { fill: 'both', pseudoElement });
  const animation = new Animation(effect, target.ownerDocument.timeline);
  animation.persist();
  animation.finish();
  if (styles === NO_BACKGROUND) hiddenBackgrounds.set(target, animation);
  return animation;
}

/** Runs `read` with these elements' own backgrounds, which may show through a text inside them. */
export function withBackgroundsOf(elements: Element[], read: () => void): void {
  const known = elements.flatMap((element) => hiddenBackgrounds.get(element) ?? []);
  const inForce = known.filter(({ playState }) => playState === 'finished');
  for (const animation of inForce) animation.cancel();
  try {
    read();
  } finally {
    for (const animation of inForce) animation.finish();
  }
}

const isBlock = (element: Element): boolean =>
  !/^(inline|contents)/.test(getComputedStyle(element).display);

export interface Outside {
  /** Those of the host's `::before` and `::after` that it has. */
  generated: string[];
  /** The host's background shows through its text. */
  paintsText: boolean;
  hasInlineSlot: boolean;
}

export function overridesFor(host: Element, outside: Outside): Override[] {
  const { generated, paintsText, hasInlineSlot } = outside;
  // WebKitGTK 2.50 leaves a block out of the opacity of an inline box around it.
  const blocks = hasInlineSlot && isWebKit() ? [...host.children].filter(isBlock) : [];
  return [
    ...generated.map((pseudoElement) => ({ target: host, pseudoElement, styles: { opacity: 0 } })),
    ...(paintsText ? [{ target: host, styles: NO_BACKGROUND }] : []),
    ...blocks.map((target) => ({ target, styles: MASKED })),
  ];
}
