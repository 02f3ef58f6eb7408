export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

export function flatChildren(element: Element): Node[] {
  const assigned = element.localName === 'slot' && (element as HTMLSlotElement).assignedNodes();
  return assigned && assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

export const GENERATED = ['::before', '::after'];

/** The style of a `::before` or an `::after`, where that makes a box. */
export function generatedStyle(element: Element, pseudo: string): CSSStyleDeclaration | undefined {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  return content === 'none' || content === 'normal' || style.display === 'none' ? undefined : style;
}

export function generatedStyles(element: Element): CSSStyleDeclaration[] {
  return GENERATED.flatMap((pseudo) => generatedStyle(element, pseudo) ?? []);
}

/** Its background shows through its text. */
export const isClippedToText = (element: Element): boolean =>
  getComputedStyle(element).backgroundClip.includes('text');

export const isOutOfFlow = ({ position }: CSSStyleDeclaration): boolean =>
  position === 'absolute' || position === 'fixed';

/** The top layer is painted apart from the elements around it. */
export function isInTopLayer(element: Element, style: CSSStyleDeclaration): boolean {
  return isOutOfFlow(style) && element.matches(':modal, :popover-open, :fullscreen');
}

/**
 * Of an element and those around it, from the inside out: the styles whose `text-decoration` runs
 * through its text, its own aside.
 */
export function decorationsAround(path: readonly Element[]): CSSStyleDeclaration[] {
  const decorations: CSSStyleDeclaration[] = [];
  for (const element of path) {
    const style = getComputedStyle(element);
    if (element !== path[0] && style.textDecorationLine !== 'none') decorations.push(style);
    if (style.display.startsWith('inline-') || isOutOfFlow(style) || style.float !== 'none') break;
  }
  return decorations;
}

/** An element and all above it. */
export function ancestry(element: Element): Element[] {
  const path: Element[] = [];
  let at: Element | undefined = element;
  for (
    ;
    at;
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host
  ) {
    path.push(at);
  }
  return path;
}
