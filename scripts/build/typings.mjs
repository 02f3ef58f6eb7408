import { attributesOf, elements } from './contract.mjs';

const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const field = (key, type, description) =>
  `  /** ${description} */\n  '${key}'?: ${type} | null | undefined;\n`;
const each = (write, separator = '\n') => elements.map(write).join(separator);

/** The imports, and an interface for each element's attributes and events, spelled as a framework spells them. */
function props(attributeKey, eventKey) {
  const fields = (attributes) =>
    attributes
      .map((attribute) => field(attributeKey(attribute), attribute.type, attribute.description))
      .join('');
  return `import type { ${each(({ className }) => className, ', ')} } from '../entries/index.js';

interface EffectProps {
${fields(attributesOf({ attributes: [], drawsEffects: true }))}}
${each(
  ({ className, attributes, events, drawsEffects }) => `
interface ${className}Props${drawsEffects ? ' extends EffectProps' : ''} {
${fields(attributes)}${events
    .filter(({ name }) => name.startsWith('fx-'))
    .map(({ name, type, description }) =>
      field(
        eventKey(name),
        `((event: ${type} & { currentTarget: ${className} }) => void)`,
        description,
      ),
    )
    .join('')}}`,
)}

export {};`;
}

// React spells the attributes of HTML as their properties: crossOrigin, formAction.
const react = `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props(
  ({ name, property }) => (name.includes('-') ? name : property),
  (name) => `on${name}`,
)}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${each(({ tag, className }) => `      '${tag}': DetailedHTMLProps<HTMLAttributes<${className}>, ${className}> & ${className}Props;`)}
    }
  }
}
`;

// Vue's checker looks for a template's hue-adjust under hueAdjust.
const vue = `import type { HTMLAttributes, PublicProps } from 'vue';
${props(
  ({ name }) => camel(name),
  (name) => camel(`on-${name}`),
)}

declare module 'vue' {
  interface GlobalComponents {
${each(({ tag, className }) => `    '${tag}': new () => ${className} & { $props: HTMLAttributes & PublicProps & ${className}Props };`)}
  }
}
`;

// Svelte's checker refuses an attribute that it does not know, as those of a user's effects would be.
const svelte = `import type { HTMLAttributes } from 'svelte/elements';
${props(
  ({ name }) => name,
  (name) => `on${name}`,
)}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${each(({ tag, className }) => `    '${tag}': HTMLAttributes<${className}> & ${className}Props & { [attribute: \`\${string}-\${string}\`]: unknown };`)}
  }
}
`;

export const typings = { react, vue, svelte };
