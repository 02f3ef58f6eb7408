// `--fx-letters` may be set on a text, around it, or on any part of it.
import { coreOf } from '../core/core.js';
import type { FeatureDetector } from '../core/feature.js';
import { LETTERS_PROPERTY } from './attributes.js';

const PART_CHANGES = { subtree: true, childList: true, attributeFilter: ['class', 'style'] };

const namesMotion = (value: string): boolean => !/^\s*(none)?\s*$/i.test(value);

function hasMovingPart(host: Element): boolean {
  return [...host.querySelectorAll('*')].some((part) =>
    namesMotion(getComputedStyle(part).getPropertyValue(LETTERS_PROPERTY)),
  );
}

function onPartsChanged(records: MutationRecord[]): void {
  const hosts = records.map(({ type, target }) =>
    (type === 'attributes' ? target.parentElement : (target as Element))?.closest('fx-text'),
  );
  for (const host of new Set(hosts)) {
    const core = host?.firstElementChild ? coreOf(host) : undefined;
    if (!core?.place.near || core.features.get('letters')) continue;
    core.features.detect();
    if (core.features.get('letters')) core.client.invalidate();
  }
}

/** Nothing else hears the parts of a text that has no effect. */
let partObserver: MutationObserver | undefined;

export const DETECT_LETTERS: FeatureDetector = {
  feature: 'letters',
  detect({ host, style }) {
    partObserver ??= new MutationObserver(onPartsChanged);
    partObserver.observe(host, PART_CHANGES);
    const isNeeded = namesMotion(style.get(LETTERS_PROPERTY)) || hasMovingPart(host);
    return isNeeded ? { holdsPicture: true } : undefined;
  },
};
