// What the user points at and clicks: the control around an element, or else the element.
import type { FeatureContext } from '../../core/feature.js';
import { isControl } from '../../dom/controls.js';
import { ancestry } from '../../dom/flat-tree.js';
import { statesOf } from '../../dom/states.js';

export function controlOf({ host, traits }: FeatureContext): Element {
  // A label and `click()` reach an `<fx-button>`, and not the button inside it.
  return traits.ownControl ? host : (ancestry(host).find(isControl) ?? host);
}

export function isDisabled(context: FeatureContext): boolean {
  const overrides = { disabled: context.host.hasAttribute('disabled'), active: false };
  return statesOf(controlOf(context), overrides).includes('disabled');
}
