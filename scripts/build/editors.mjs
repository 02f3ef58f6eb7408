import { readFileSync } from 'node:fs';
import { effectAttributes, effects } from './effects.mjs';
import { cssProperties, elements } from './manifest.mjs';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const described = ({ name, description }) => ({ name, description });
const typed = ({ name, description, type }) => ({ name, description, type: type?.text });

const effectNames = effects.map(described);
const holdsChain = (name) => /(^|-)effect$/.test(name);

/** The words of a type such as `'a' | 'b'`. */
function wordsOf({ text }) {
  if (!/^\|?\s*'/.test(text)) return undefined;
  return [...text.matchAll(/'([^']+)'/g)].map(([, name]) => ({ name }));
}

function vscodeAttribute({ name, description, type }) {
  // VS Code's value set `v` marks an attribute that takes no value.
  if (type.text === 'boolean') return { name, description, valueSet: 'v' };
  if (holdsChain(name)) return { name, description, valueSet: 'fx-effects' };
  return { name, description, values: wordsOf(type) };
}

/** For VS Code's setting `html.customData`. */
export const vscodeHtml = {
  version: 1.1,
  tags: elements.map(({ tagName, description, attributes }) => ({
    name: tagName,
    description,
    attributes: attributes.map(vscodeAttribute),
  })),
  valueSets: [{ name: 'fx-effects', values: effectNames }],
};

const wordsByProperty = new Map([
  ['--fx-effect', effectNames],
  ...effectAttributes.map(({ name, type }) => [`--fx-${name}`, wordsOf(type)]),
]);

/** For VS Code's setting `css.customData`. */
export const vscodeCss = {
  version: 1.1,
  properties: cssProperties.map(({ name, description }) => ({
    name,
    description,
    values: wordsByProperty.get(name),
  })),
};

function webTypesElement({ tagName, description, attributes, slots, members, events }) {
  return {
    name: tagName,
    description,
    attributes: attributes.map(({ name, description, type }) => ({
      name,
      description,
      value: type.text === 'boolean' ? { kind: 'no-value' } : { type: type.text },
    })),
    slots: slots.map(described),
    js: {
      properties: members.filter(({ kind }) => kind === 'field').map(typed),
      events: events.map(typed),
    },
  };
}

/** For JetBrains editors. */
export const webTypes = {
  name,
  version,
  'description-markup': 'markdown',
  'js-types-syntax': 'typescript',
  contributions: {
    html: { elements: elements.map(webTypesElement) },
    css: { properties: cssProperties.map(described) },
  },
};
