// What no replica can show.
import { isFirefox, isWebKit } from '../../browser.js';
import { hasInk } from '../box-ink.js';
import { ancestry, isClippedToText } from '../flat-tree.js';
import { gutterOf } from '../lengths.js';
import { is3d, isTransformed } from '../pose.js';
import { Refusal } from '../refusal.js';
import { checkControl } from './controls.js';

/** It takes room, yet has nothing to show that a script can see. */
function hasClosedRoot(element: Element, style: CSSStyleDeclaration): boolean {
  const isOpaque = element.localName.includes('-') && !element.shadowRoot;
  if (!isOpaque || !element.matches(':defined:empty') || hasInk(style)) return false;
  const { width, height } = element.getBoundingClientRect();
  return width * height > 0 && getComputedStyle(element, '::before').content === 'none';
}

/** Only Chromium paints scrollbars in an image, and there they cannot be scrolled. */
function hasLostScrollbar(element: Element, style: CSSStyleDeclaration): boolean {
  if (!/auto|scroll/.test(style.overflow) || !gutterOf(element, style)) return false;
  return isFirefox() || isWebKit() || element.scrollTop !== 0 || element.scrollLeft !== 0;
}

/** WebKitGTK 2.50 paints an image without perspective. */
function hasLostPerspective(element: Element, style: CSSStyleDeclaration): boolean {
  if (!isWebKit() || !is3d(style)) return false;
  const { m14, m24, m34 } = new DOMMatrix(style.transform);
  const parent = getComputedStyle(element.parentElement ?? element);
  return !!(m14 || m24 || m34) || parent.perspective !== 'none' || parent.transformStyle !== 'flat';
}

/** Firefox 153 paints the border image of an inline box's empty fragment in an image alone. */
function hasEmptyFragmentImage(element: Element, style: CSSStyleDeclaration): boolean {
  if (!isFirefox() || style.display !== 'inline' || style.borderImageSource === 'none')
    return false;
  const border = Math.max(parseFloat(style.borderLeftWidth), parseFloat(style.borderRightWidth));
  return [...element.getClientRects()].some(({ width }) => width <= border);
}

/** Browsers cut a background to such text in one way on the page, and in another in an image. */
function movesClippingText(element: Element, style: CSSStyleDeclaration): boolean {
  // Chromium 156 moves it under paint containment too.
  const isContained = !isFirefox() && !isWebKit() && /paint|strict|content/.test(style.contain);
  if (!(isTransformed(style) || isContained) || !element.textContent.trim()) return false;
  return ancestry(element).slice(1).some(isClippedToText);
}

/** Throws for a style of an element or of its pseudo-element that a copy would not follow. */
export function checkStyle(element: Element, style: CSSStyleDeclaration): void {
  if (style.visibility !== 'visible') return;
  if (style.backgroundImage !== 'none' && style.backgroundAttachment.includes('fixed')) {
    throw new Refusal(element, 'has a background that is fixed to the window');
  }
  if ((style.backdropFilter ?? 'none') !== 'none') {
    throw new Refusal(element, 'has a backdrop-filter', 'Set that on the group.');
  }
  if (hasLostPerspective(element, style)) {
    throw new Refusal(element, 'has a perspective, which this browser paints in no image');
  }
}

export function checkCopyable(element: Element, style: CSSStyleDeclaration): void {
  if (style.visibility !== 'visible') return;
  checkStyle(element, style);
  if (hasClosedRoot(element, style))
    throw new Refusal(element, 'seems to have a closed shadow root');
  if (hasLostScrollbar(element, style)) {
    throw new Refusal(element, 'has a scrollbar', 'Give it "scrollbar-width: none".');
  }
  if (movesClippingText(element, style)) {
    throw new Refusal(
      element,
      'has a transform or containment within a background that is clipped to text',
    );
  }
  if (hasEmptyFragmentImage(element, style)) {
    throw new Refusal(element, 'is inline, with a border-image around a block', 'Make it a block.');
  }
  checkControl(element);
}
