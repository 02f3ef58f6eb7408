// The look as a class, for any number of elements.
import { writeHtml } from './html.js';
import { controlOf, type Declarations, glideAttribute, type Markup, STATES } from './markup.js';

const CLASS = 'look';

/** What is around an element in each state, as the library tells states. */
const SELECTORS = {
  button: {
    hover: 'button:enabled:hover',
    focus: 'button:focus-visible',
    active: 'button:enabled:active',
    checked: 'button[aria-pressed="true"]',
    disabled: 'button:disabled',
  },
  checkbox: {
    hover: 'label:has(:enabled):hover',
    focus: 'label:has(:focus-visible)',
    active: 'label:has(:enabled):active',
    checked: 'label:has(:checked)',
    disabled: 'label:has(:disabled)',
  },
};

function rule(selector: string, declarations: Declarations): string {
  const lines = Object.entries(declarations).map(([name, value]) => `  ${name}: ${value};\n`);
  return `${selector} {\n${lines.join('')}}`;
}

/** Each state has a variable of its own in the chain, so that states add up as attributes do. */
export function writeCss(markup: Markup): string {
  const { element, chains } = markup;
  const selectors = SELECTORS[controlOf(markup) ?? 'button'];
  const states = STATES.filter((state) => chains[state]);
  const variables = states.map((state) => `var(--${CLASS}-${state},)`);
  const chain = [chains.effect, ...variables].join(' ').trim() || 'none';
  return [
    rule(`.${CLASS}`, { ...element.style, '--fx-effect': chain }),
    ...states.map((state) =>
      rule(`${selectors[state]} .${CLASS}`, { [`--${CLASS}-${state}`]: chains[state] }),
    ),
  ].join('\n\n');
}

/** The HTML that goes with {@link writeCss}. */
export function writeHtmlForCss(markup: Markup): string {
  const attributes = {
    class: CLASS,
    ...markup.element.attributes,
    ...glideAttribute(markup),
    // The default gray would come on top of the stylesheet's own look.
    ...(markup.chains.disabled && { 'disabled-effect': 'none' }),
  };
  return writeHtml(markup, { ...markup.element, attributes, style: undefined });
}
