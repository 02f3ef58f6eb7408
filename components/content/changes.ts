// Tells which changes of the page matter to a picture of content, and how much.
import { POSE_PROPERTIES } from '../../sources/group/pose.js';
import { FxElement } from '../base/fx-element.js';

/** A `pose` is an element's transform and opacity, which need no new layout. */
export type Change = 'layout' | 'pose' | undefined;

/** Where an element is, as seen from the one whose content is drawn. */
export type Position = 'inside' | 'host' | 'around';

/** The attributes that selectors ask of an element. Our own take many more, some in each frame. */
const STYLING_ATTRIBUTE = /^(class|id|hidden|open|disabled|pressed|slot|lang|dir|data-.*|aria-.*)$/;
/** As CSS or as a keyframe spells them. */
const INHERITED = /^(--|color$|font|letter|word|line|text|white|visibility$|-?webkit-?text)/i;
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

export function changeOfMutation(record: MutationRecord, position: Position): Change {
  const { attributeName: name, oldValue } = record;
  if (!name) return 'layout';
  const element = record.target as Element;
  const value = element.getAttribute(name);
  if (value === oldValue && value !== null) return undefined;
  if (name === 'style') return changeOfProperties(differingProperties(oldValue, value), position);
  const isPlainContent = position === 'inside' && !(element instanceof FxElement);
  return isPlainContent || STYLING_ATTRIBUTE.test(name) ? 'layout' : undefined;
}
