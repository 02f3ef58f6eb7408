// The typings of `fx-elements/types/*`. Each adds the elements to the framework's own HTML types.
// They are written here because @wc-toolkit/jsx-types types the effects' attributes as `unknown`.
import { drawsEffects } from './analyzer-plugins.mjs';
import { effectAttributes } from './effects.mjs';
import { cssProperties, elements, ownAttributes } from './manifest.mjs';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const lines = (items, write) => items.map(write).join('\n');

const optionalField = (key, type, description) => `  /** ${description} */\n  '${key}'?: ${type};`;
const prop = (key, type, description) =>
  optionalField(key, `${type} | null | undefined`, description);

/** `spelling` gives a framework's keys for an `attribute`, and its key for an `event`. */
function attributeProps(attributes, spelling) {
  return lines(attributes, (attribute) =>
    lines(spelling.attribute(attribute), (key) =>
      prop(key, attribute.type.text, attribute.description),
    ),
  );
}

/** Frameworks already know the events of HTML, such as `change`. */
function eventProps(element, spelling) {
  const ownEvents = element.events.filter(({ name }) => name.startsWith('fx-'));
  return lines(ownEvents, ({ name, type, description }) => {
    const listener = `((event: ${type.text} & { currentTarget: ${element.name} }) => void)`;
    return prop(spelling.event(name), listener, description);
  });
}

function elementProps(element, spelling) {
  return `
interface ${element.name}Props${drawsEffects(element) ? ' extends EffectProps' : ''} {
${attributeProps(ownAttributes(element), spelling)}
${eventProps(element, spelling)}
}`;
}

/** The imports, and an interface of each element's attributes and events. */
function props(spelling) {
  return `import type { ${elements.map(({ name }) => name).join(', ')} } from '../entries/index.js';

interface EffectProps {
${attributeProps(effectAttributes, spelling)}
}
${lines(elements, (element) => elementProps(element, spelling))}

export {};`;
}

// React spells the attributes of HTML as their properties (crossOrigin, formAction), and hands
// HTML's own spelling (commandfor) to a custom element as an attribute.
const REACT = {
  attribute: ({ name, fieldName }) =>
    name.includes('-') ? [name] : [...new Set([name, fieldName])],
  event: (name) => `on${name}`,
};

const reactElement = ({ name, tagName }) =>
  `      '${tagName}': DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props;`;

// Programs add custom properties to CSSProperties too, by name or by an index signature.
// Only inherited fields of type `any` agree with whatever they declare.
const react = `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props(REACT)}

interface FxStyle {
${lines(cssProperties, ({ name, description }) => optionalField(name, 'any', description))}
}

declare module 'react' {
  interface CSSProperties extends FxStyle {}

  namespace JSX {
    interface IntrinsicElements {
${lines(elements, reactElement)}
    }
  }
}
`;

// Vue's checker looks for a template's hue-adjust under hueAdjust.
const VUE = {
  attribute: ({ name }) => [camelCase(name)],
  event: (name) => camelCase(`on-${name}`),
};

const vueElement = ({ name, tagName }) =>
  `    '${tagName}': new () => ${name} & { $props: HTMLAttributes & PublicProps & ${name}Props };`;

const vue = `import type { HTMLAttributes, PublicProps } from 'vue';
${props(VUE)}

declare module 'vue' {
  interface GlobalComponents {
${lines(elements, vueElement)}
  }
}
`;

const SVELTE = {
  attribute: ({ name }) => [name],
  event: (name) => `on${name}`,
};

const svelteElement = ({ name, tagName }) =>
  `    '${tagName}': HTMLAttributes<${name}> & ${name}Props & OtherAttributes;`;

// Svelte's checker refuses an attribute that it does not know, as those of a user's effects would be.
const svelte = `import type { HTMLAttributes } from 'svelte/elements';
${props(SVELTE)}

type OtherAttributes = { [attribute: \`\${string}-\${string}\`]: unknown };

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${lines(elements, svelteElement)}
  }
}
`;

export const typings = { react, vue, svelte };
