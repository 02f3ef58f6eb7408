// Form controls in a replica. An image runs no script, so their state goes into attributes.
import { isFirefox, isWebKit } from '../../browser.js';
import { Refusal } from '../refusal.js';
import { rulesOf } from './page-rules.js';
import type { Declarations } from './styles.js';

export const CONTROLS = 'input, select, textarea, button, progress, meter';

/** A control loses the browser's look where the page sets any of these. */
const DEVOLVING = /^(-webkit-)?(background|border|corner)-(?!collapse|spacing)/;
const TELLING = ['border-style', 'border-radius', 'background-image'];
/** These follow the pointer in the browser's own look. */
const TELLING_AT_REST = ['background-color', 'border-color'];

/** The selector of a rule for a part of a control: its subject, and the pseudo-element. */
const PART = /^(.*?)(::(?:-webkit-|-moz-|placeholder|file-selector-button).*)$/;
/** A comma of a selector list, outside any brackets. */
const SELECTOR_COMMA = /,(?![^([]*[)\]])/;

/** In an image, Firefox 153 and WebKitGTK 2.50 lack these inputs. */
function isMissingFromImages(type: string): boolean {
  const isDate = /^(date|time|datetime-local|month|week)$/.test(type);
  return isWebKit() ? isDate || type === 'color' : isDate && isFirefox();
}

/** Throws for what no attribute can say. */
export function checkControl(element: Element): void {
  if (element.localName !== 'input') return;
  const { type, files, indeterminate } = element as HTMLInputElement;
  if (isMissingFromImages(type)) {
    throw new Refusal(element, 'is a kind of input that this browser paints in no image');
  }
  if (files?.length) throw new Refusal(element, 'shows the name of a file');
  if (indeterminate && type === 'checkbox') throw new Refusal(element, 'is indeterminate');
}

export function copyState(element: Element, copy: Element): void {
  if (element.matches(':disabled')) copy.setAttribute('disabled', '');
  if (element.localName === 'option') {
    copy.toggleAttribute('selected', (element as HTMLOptionElement).selected);
  } else if (element.localName === 'textarea') {
    copy.textContent = (element as HTMLTextAreaElement).value;
  } else if (element.localName === 'input') {
    const { type, value, checked } = element as HTMLInputElement;
    copy.setAttribute('type', type);
    copy.toggleAttribute('checked', checked);
    // Without the attribute, a button has the browser's own label.
    if (!value && !element.hasAttribute('value')) return;
    copy.setAttribute('value', type === 'password' ? '*'.repeat([...value].length) : value);
  }
}

/** No style tells whether the page has set a border, so the control is compared with a new one. */
export function hasNativeLook(
  element: Element,
  style: CSSStyleDeclaration,
  { workbench, zoom }: { workbench: Element; zoom: number },
): boolean {
  if (style.appearance === 'none') return false;
  if (element.matches('[type=checkbox i], [type=radio i], [type=range i]')) return true;
  const pristine = document.createElement(element.localName);
  for (const name of ['type', 'multiple', 'size']) {
    if (element.hasAttribute(name)) pristine.setAttribute(name, element.getAttribute(name)!);
  }
  pristine.toggleAttribute('disabled', element.matches(':disabled'));
  Object.assign(pristine.style, { colorScheme: style.colorScheme, color: style.color, zoom });
  const native = getComputedStyle(workbench.appendChild(pristine));
  const isGray = new Set(style.backgroundColor.match(/\d+/g)!.map((c) => Number(c) >> 4)).size < 3;
  const names = isGray && element.matches(':hover') ? TELLING : [...TELLING, ...TELLING_AT_REST];
  const isNative = names.every(
    (name) => style.getPropertyValue(name) === native.getPropertyValue(name),
  );
  // Under `zoom`, a width snaps to other pixels.
  const widening = parseFloat(style.borderWidth) - parseFloat(native.borderWidth);
  pristine.remove();
  return isNative && Math.abs(widening) < 1;
}

export function keepNativeLook(declarations: Declarations): void {
  for (const name of declarations.keys()) if (DEVOLVING.test(name)) declarations.delete(name);
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(/(^|[\s>+~])$/.test(selector) ? `${selector}*` : selector);
  } catch {
    return false;
  }
}

/** The page's rules for a control's parts, such as a slider's thumb, which have no computed style. */
export function partRules(
  element: Element,
  style: CSSStyleDeclaration,
  drawing: object,
): [suffix: string, css: string][] {
  const found: [string, string][] = [];
  const search = (rule: CSSStyleRule, parent = ''): void => {
    const selectors = rule.selectorText.replaceAll('&', `:is(${parent})`);
    for (const nested of rule.cssRules) {
      if ('selectorText' in nested) search(nested as CSSStyleRule, selectors);
    }
    if (!selectors.includes('::')) return;
    for (const selector of selectors.split(SELECTOR_COMMA)) {
      const [, subject, part] = PART.exec(selector.trim()) ?? [];
      if (!part || !matches(element, subject)) continue;
      const { cssText } = rule.style;
      const variables = (cssText.match(/(?<=var\()--[\w-]+/g) ?? []).map(
        (name) => `${name}:${style.getPropertyValue(name) || 'initial'};`,
      );
      found.push(['', variables.join('')], [part, cssText]);
    }
  };
  for (const { rule } of rulesOf(element.getRootNode(), drawing).rules) {
    if ('selectorText' in rule && 'cssRules' in rule) search(rule as CSSStyleRule);
  }
  return found;
}
