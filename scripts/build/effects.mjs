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

/** Runs the library's source under Node. */
async function runLibrary() {
  const source = `
    import './entries/built-ins.ts';
    export { initialValueOf, syntaxOf } from './components/css/properties.ts';
    export { allDefinitions } from './chain/registry.ts';
    export { describe } from './chain/values.ts';`;
  const code = await bundle(source, { format: 'esm' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const library = await runLibrary();

export const effects = library.allDefinitions().sort((a, b) => a.name.localeCompare(b.name, 'en'));

function descriptionOf(effect, parameter) {
  return (
    `\`${effect.name}\`: ${effect.description} ` +
    `\`${parameter.name}\` takes ${library.describe(parameter)}. ` +
    `Default: ${formatValue(parameter.default, parameter)}.`
  );
}

/** An attribute for each parameter of each effect, in the manifest's form. */
export const effectAttributes = effects.flatMap((effect) =>
  effect.parameters.map((parameter) => ({
    name: `${effect.name}-${parameter.name}`,
    type: { text: attributeType(parameter) },
    description: descriptionOf(effect, parameter),
  })),
);

/** A CSS property for each parameter of each effect, in the manifest's form. */
export const effectCssProperties = effects.flatMap((effect) =>
  effect.parameters.map((parameter) => ({
    name: `--fx-${effect.name}-${parameter.name}`,
    description: descriptionOf(effect, parameter),
    syntax: library.syntaxOf(parameter),
    default: library.initialValueOf(parameter),
  })),
);
