// The built-in effects, as the manifest and the docs describe them.
import { bundle } from '../bundle.mjs';

const UNITS = {
  number: ['%'],
  length: ['px'],
  angle: ['rad', 'deg', 'grad', 'turn'],
  time: ['ms', 's'],
};

const union = (words) => words.map((word) => `'${word}'`).join(' | ');

/** The TypeScript type of what a parameter's attribute may be set to. */
function attributeType({ type, options }) {
  if (type in UNITS) return `number | \`\${number}\${${union(['', ...UNITS[type]])}}\``;
  if (type === 'keyword') return union(options);
  if (type === 'boolean') return union(['true', 'false']);
  return 'string';
}

/** A parameter's value as a user would write it. */
export function formatValue(value, { type }) {
  const rounded = (number) => Number(number.toPrecision(5));
  if (value === '') return 'none';
  if (typeof value !== 'number') return `${value}`;
  if (type === 'angle') return `${rounded((value * 180) / Math.PI)}deg`;
  if (type === 'time') return `${rounded(value)}ms`;
  return `${rounded(value)}`;
}

/** Runs the library's source under Node, with a `CSS` that records the properties that it registers. */
async function runLibrary() {
  const source = `
    import './entries/built-ins.ts';
    import { registerProperties } from './components/css/properties.ts';
    export { allDefinitions } from './chain/registry.ts';
    export { describe } from './chain/values.ts';
    registerProperties();`;
  const recorder = `
    export const cssProperties = new Map();
    const CSS = { registerProperty: (property) => cssProperties.set(property.name, property) };`;
  const code = await bundle(source, { banner: { js: recorder }, format: 'esm' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const library = await runLibrary();

export const effects = library.allDefinitions().sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** An attribute for each parameter of each effect, in the manifest's form. */
export const effectAttributes = effects.flatMap((effect) =>
  effect.parameters.map((parameter) => ({
    name: `${effect.name}-${parameter.name}`,
    type: { text: attributeType(parameter) },
    description:
      `\`${effect.name}\`: ${effect.description} ` +
      `\`${parameter.name}\` takes ${library.describe(parameter)}. ` +
      `Default: ${formatValue(parameter.default, parameter)}.`,
  })),
);

/** A CSS property for each parameter of each effect, in the manifest's form. */
export const effectCssProperties = effectAttributes.map(({ name, description }) => {
  const { syntax, initialValue } = library.cssProperties.get(`--fx-${name}`);
  return { name: `--fx-${name}`, description, syntax, default: initialValue };
});
