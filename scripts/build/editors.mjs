import { readFileSync } from 'node:fs';
import { attributesOf, effects, elements, parameters } from './contract.mjs';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const effectNames = effects.map(({ name, description }) => ({ name, description }));
const isChain = (name) => /(^|-)effect$/.test(name);
const wordsOf = (type) =>
  type.startsWith("'") ? [...type.matchAll(/'([^']+)'/g)].map(([, name]) => ({ name })) : undefined;

const cssProperties = [
  ...elements[0].cssProperties.map(({ name, description }) => ({
    name,
    description,
    values: isChain(name) ? effectNames : undefined,
  })),
  ...parameters.map(({ css, description, attributeType }) => ({
    name: css.name,
    description,
    values: wordsOf(attributeType),
  })),
];

/** For VS Code's setting `html.customData`. Its value set `v` marks an attribute that takes no value. */
export const vscodeHtml = {
  version: 1.1,
  tags: elements.map((element) => ({
    name: element.tag,
    description: element.description,
    attributes: attributesOf(element).map(({ name, description, type }) => ({
      name,
      description,
      values: wordsOf(type),
      valueSet: type === 'boolean' ? 'v' : isChain(name) ? 'fx-effects' : undefined,
    })),
  })),
  valueSets: [{ name: 'fx-effects', values: effectNames }],
};

/** For VS Code's setting `css.customData`. */
export const vscodeCss = { version: 1.1, properties: cssProperties };

/** For JetBrains editors. */
export const webTypes = {
  name: name,
  version: version,
  'description-markup': 'markdown',
  'js-types-syntax': 'typescript',
  contributions: {
    html: {
      elements: elements.map((element) => ({
        name: element.tag,
        description: element.description,
        attributes: attributesOf(element).map(({ name, description, type }) => ({
          name,
          description,
          value: type === 'boolean' ? { kind: 'no-value' } : { type },
        })),
        slots: element.slots.map(({ name, description }) => ({ name, description })),
        js: {
          properties: element.members
            .filter((member) => !member.parameters)
            .map(({ name, description, type }) => ({ name, description, type })),
          events: element.events,
        },
      })),
    },
    css: { properties: cssProperties.map(({ name, description }) => ({ name, description })) },
  },
};
