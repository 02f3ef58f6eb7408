// The features that no attribute asks for: an element's CSS or its ancestors do.
import type { FeatureDetector } from '../core/feature.js';
import { DISABLED, isControl, isUndefined } from '../dom/controls.js';
import { ancestry } from '../dom/flat-tree.js';

/** A slot may be moved into a control, and an element that is defined later may put one around it. */
const mayBeControl = (element: Element): boolean =>
  isControl(element) || element.localName === 'slot' || isUndefined(element);

/** An element follows the control around it, and looks gray while that is disabled. */
export const DETECT_STATES: FeatureDetector = {
  feature: 'states',
  detect({ host, traits }) {
    const path = ancestry(host);
    if (!traits.ownControl && !path.some(mayBeControl) && !host.matches(DISABLED)) return undefined;
    // A label's input may be anywhere.
    return { holdsPicture: path.some((element) => element.matches(`${DISABLED}, label`)) };
  },
};

export const DETECT_CORNERS: FeatureDetector = {
  feature: 'corners',
  detect({ style }) {
    const radius = style.get('border-radius');
    return radius && radius !== '0px' ? { holdsPicture: true } : undefined;
  },
};
