import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { bundle } from '../bundle.mjs';

/** A doc comment as its text, and its tags in the form `@tag {type} name - text`. */
function docOf(node) {
  const [text, ...tags] = (node.jsDoc?.at(-1).getText() ?? '')
    .replace(/^\/\*\*|\*\/$|\n\s*\*(?!\/)/g, ' ')
    .replace(/\s+/g, ' ')
    .split(' @');
  return {
    description: text.trim(),
    tags: (wanted) =>
      tags.flatMap((line) => {
        const [, tag, type, name = '', description] =
          /^(\w+)(?: \{(.*?)\})?(?: (?!- )(\S+))?(?: - (.*))?/.exec(line.trim());
        return tag === wanted ? [{ name, type, description }] : [];
      }),
  };
}

/** An element's class as its doc comments and types describe it, with what it inherits. */
function readClass(file, base) {
  const { statements } = ts.createSourceFile(
    file,
    readFileSync(`components/${file}.ts`, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const declaration = statements.find(ts.isClassDeclaration);
  const className = declaration.name.text;
  const { description, tags } = docOf(declaration);
  const all = statements
    .filter((statement) => statement.name?.text === className)
    .reverse()
    .flatMap(({ members }) => members);
  const members = all
    .filter(
      (member) =>
        member.jsDoc &&
        !member.name?.text.startsWith('#') &&
        !docOf(member).tags('internal').length,
    )
    .map((member) => ({
      name: member.name.text,
      description: docOf(member).description,
      type: member.type.getText(),
      attribute: docOf(member).tags('attr')[0],
      parameters: ts.isMethodDeclaration(member)
        ? member.parameters.map(({ name, type, questionToken }) => ({
            name: name.text,
            type: type.getText(),
            optional: !!questionToken,
          }))
        : undefined,
    }));
  const own = {
    members,
    attributes: members
      .filter(({ attribute }) => attribute)
      .map(({ name, description, type, attribute }) => ({
        name: attribute.name,
        property: name,
        description,
        type: attribute.type ?? type.replace(' | null', ''),
      })),
    events: tags('fires'),
    slots: tags('slot'),
    parts: tags('csspart'),
    states: tags('cssstate'),
    cssProperties: tags('cssprop'),
  };
  const lists = Object.entries(own).map(([key, list]) => [key, [...(base?.[key] ?? []), ...list]]);
  return {
    ...Object.fromEntries(lists),
    className,
    tag: tags('tag')[0]?.name,
    description,
    drawsEffects: !!base,
  };
}

/** The TypeScript type of what an attribute may be set to. */
function attributeType({ type, options }) {
  const quantity = (...units) =>
    `number | \`\${number}\${${['', ...units].map((unit) => `'${unit}'`).join(' | ')}}\``;
  return (
    {
      number: quantity('%'),
      length: quantity('px'),
      angle: quantity('rad', 'deg', 'grad', 'turn'),
      time: quantity('ms', 's'),
      keyword: options?.map((word) => `'${word}'`).join(' | '),
      boolean: `'true' | 'false'`,
    }[type] ?? 'string'
  );
}

/** Runs the source, to learn its effects and the CSS properties that it registers for them. */
async function readEffects() {
  const text = await bundle(
    `import './entries/built-ins.ts';
    export { allDefinitions } from './chain/registry.ts';
    export { describe } from './chain/values.ts';
    export { registerProperties } from './components/css/properties.ts';`,
    {
      banner: {
        js: 'export const css = new Map(); const CSS = { registerProperty: (property) => css.set(property.name, property) };',
      },
      format: 'esm',
    },
  );
  const { allDefinitions, css, describe, registerProperties } = await import(
    `data:text/javascript,${encodeURIComponent(text)}`
  );
  registerProperties();
  return allDefinitions()
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((effect) => ({
      ...effect,
      parameters: effect.parameters.map((parameter) => {
        const attribute = `${effect.name}-${parameter.name}`;
        return {
          ...parameter,
          attribute,
          attributeType: attributeType(parameter),
          takes: describe(parameter),
          css: css.get(`--fx-${attribute}`),
        };
      }),
    }));
}

/** A parameter's value as a user would write it. */
export function written(value, { type }) {
  if (typeof value !== 'number') return `${value}`;
  return `${+(type === 'angle' ? (value * 180) / Math.PI : value).toPrecision(5)}${{ angle: 'deg', time: 'ms' }[type] ?? ''}`;
}

const base = readClass('base/sprite-element');

export const effects = await readEffects();

export const elements = [
  readClass('sprite/fx-sprite', base),
  readClass('button/fx-button', base),
  readClass('shader/fx-shader'),
];

/** Every effect's parameters, each with a description for an editor to show. */
export const parameters = effects.flatMap((effect) =>
  effect.parameters.map((parameter) => ({
    ...parameter,
    description:
      `\`${effect.name}\`: ${effect.description} \`${parameter.name}\` takes ${parameter.takes}. ` +
      `Default: ${written(parameter.default, parameter) || 'none'}.`,
  })),
);

/** An element's own attributes, then those of the effects. */
export const attributesOf = ({ attributes, drawsEffects }) => [
  ...attributes,
  ...(drawsEffects ? parameters : []).map(({ attribute, attributeType, description }) => ({
    name: attribute,
    type: attributeType,
    description,
  })),
];
