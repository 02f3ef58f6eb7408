// Writes the reference tables of docs/ from the source, between `<!-- generated: NAME -->` and
// `<!-- end -->`. NAME is `effects`, or an element's tag without `fx-`.
// With --check it writes nothing, and fails if a table is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { effects, formatValue } from './build/effects.mjs';
import { elements, ownAttributes } from './build/manifest.mjs';

const GENERATED = /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g;

const code = (text) => `\`${text}\``;

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length > 0 ? [head, head.map(() => '---'), ...rows].map(line).join('\n') : '';
}

function memberLabel({ kind, name, parameters = [] }) {
  if (kind !== 'method') return code(name);
  return code(`${name}(${parameters.map((parameter) => parameter.name).join(', ')})`);
}

/** An element's rows, in two tables: attributes, and all else. */
function rowsOf(element) {
  const rows = (items, label) => items.map((item) => [label(item), item.description]);
  const unreflected = element.members.filter(({ attribute }) => !attribute);
  return {
    attributes: rows(ownAttributes(element), ({ name }) => code(name)),
    others: [
      ...rows(unreflected, memberLabel),
      ...rows(element.events, ({ name }) => `event ${code(name)}`),
      ...rows(element.slots, ({ name }) => (name ? code(`slot="${name}"`) : 'children')),
      ...rows(element.cssStates, ({ name }) => code(`:state(${name})`)),
      ...rows(element.cssParts, ({ name }) => code(`::part(${name})`)),
    ],
  };
}

const elementNamed = (name) => elements.find(({ tagName }) => tagName === `fx-${name}`);

/** `<fx-sprite>` is described in full, and any other element by what it has besides. */
function elementReference(name) {
  const { attributes, others } = rowsOf(elementNamed(name));
  const described = name === 'sprite' ? [] : Object.values(rowsOf(elementNamed('sprite'))).flat();
  const isNew = ([label, meaning]) =>
    !described.some((row) => row[0] === label && row[1] === meaning);
  const tables = [
    table(['Attribute', 'Meaning'], attributes.filter(isNew)),
    table(['Member, event or hook', 'Meaning'], others.filter(isNew)),
  ];
  return tables.filter(Boolean).join('\n\n');
}

function typeInWords({ type, options, size, colors }) {
  if (options) return options.join(' | ');
  if (type === 'list') return `up to ${size} ${colors ? 'colours' : 'numbers'}`;
  if (type === 'vector') return `${size} numbers`;
  return type;
}

function describeParameter(parameter) {
  const { name, min, max, named } = parameter;
  const format = (value) => formatValue(value, parameter);
  const label = code(name) + (named ? '\\*' : '');
  const range = min === undefined ? '' : `, ${format(min)} to ${format(max)}`;
  return `${label} ${format(parameter.default)} (${typeInWords(parameter)}${range})`;
}

function effectsReference() {
  const rows = effects.map(({ name, description, animated, parameters }) => [
    code(name) + (animated ? ' ↻' : ''),
    description,
    // The last two are always `within` and `amount`.
    parameters.slice(0, -2).map(describeParameter).join('<br>'),
  ]);
  return table(['Effect', 'What it does', 'Parameters: default (type, range)'], rows);
}

const reference = (name) => (name === 'effects' ? effectsReference() : elementReference(name));

for (const path of globSync('docs/*.md')) {
  const text = readFileSync(path, 'utf8');
  const fresh = text.replace(GENERATED, (_, start, name, end) =>
    [start, reference(name), end].join('\n'),
  );
  if (fresh === text) continue;
  if (process.argv.includes('--check')) throw new Error(`${path} is stale. Run "npm run docs".`);
  writeFileSync(path, fresh);
}
