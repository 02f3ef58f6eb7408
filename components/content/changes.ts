// Tells which changes of the page matter to a picture of content, and how much.
import { POSE_PROPERTIES } from '../../sources/group/pose.js';
import { isOurs } from './members.js';

/**
 * A `pose` is an element's transform and opacity, which need no new layout. New `text` needs one,
 * but restyles nothing.
 */
export type Change = 'layout' | 'text' | 'pose' | undefined;

/** Where an element is, as seen from the one whose content is drawn. */
export type Position = 'inside' | 'host' | 'around';

/** The attributes that selectors ask of an element. Our own take many more, some in each frame. */
const STYLING_ATTRIBUTE = /^(class|id|hidden|open|disabled|pressed|slot|lang|dir|data-.*|aria-.*)$/;
/** As CSS or as a keyframe spells them. */
const INHERITED =
  /^(--|color|font|letter|word|line|text|white|visibility$|-?webkit-?text|fill|stroke|direction$|writing|list|accent|hyphens|quotes|image-?r|tab-?size)/i;
const PLACING = /^(inset|top|right|bottom|left|margin|z-?index|filter)/i;

export function changeOfProperties(names: readonly string[], position: Position): Change {
  const others = names.filter((name) => !name.startsWith('--fx-'));
  if (position === 'around')
    return others.some((name) => INHERITED.test(name)) ? 'layout' : undefined;
  const laidOut = others.filter((name) => !POSE_PROPERTIES.includes(name));
  if (position === 'host')
    return laidOut.every((name) => PLACING.test(name)) ? undefined : 'layout';
  if (laidOut.length) return 'layout';
  return others.length ? 'pose' : undefined;
}

/** The properties in which two `style` attributes differ. */
function differingProperties(before: string | null, after: string | null): string[] {
  const [old, now] = [before, after].map((text) =>
    (text ?? '').split(';').map((one) => one.trim()),
  );
  const differing = [
    ...old.filter((declaration) => !now.includes(declaration)),
    ...now.filter((declaration) => !old.includes(declaration)),
  ];
  return differing.filter(Boolean).map((declaration) => declaration.split(':')[0].trim());
}

/** Whether selectors are likely to ask for an attribute. */
export function mayRestyle(element: Element, attribute: string): boolean {
  return STYLING_ATTRIBUTE.test(attribute) || !isOurs(element);
}

/** Text has taken the place of other text. */
export function isTextChange({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  if (target.nodeName === 'STYLE' || target.parentNode?.nodeName === 'STYLE') return false;
  const isOneText = (nodes: NodeList): boolean =>
    nodes.length === 1 && nodes[0].nodeType === Node.TEXT_NODE;
  return type === 'characterData' || (isOneText(addedNodes) && isOneText(removedNodes));
}

export function changeOfMutation(record: MutationRecord, position: Position): Change {
  const { attributeName: name, oldValue } = record;
  if (!name) return isTextChange(record) ? 'text' : 'layout';
  const element = record.target as Element;
  const value = element.getAttribute(name);
  if (value === oldValue && value !== null) return undefined;
  if (name === 'style') return changeOfProperties(differingProperties(oldValue, value), position);
  return mayRestyle(element, name) ? 'layout' : undefined;
}
