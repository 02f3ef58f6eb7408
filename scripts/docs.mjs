// Writes the reference tables of docs/ from the source, between `<!-- generated: NAME -->` and `<!-- end -->`.
// With --check it writes nothing, and fails if one is stale.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { effects, elements, written } from './build/contract.mjs';

const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

/** What an element has that `other` has not. */
function reference(element, other) {
  const own = (key) =>
    element[key].filter(
      ({ name, description }) =>
        !other?.[key].some((shared) => shared.name === name && shared.description === description),
    );
  const rows = (key, label) => own(key).map((item) => [label(item), item.description]);
  return [
    table(
      ['Attribute', 'Meaning'],
      rows('attributes', ({ name }) => code(name)),
    ),
    table(
      ['Member, event or hook', 'Meaning'],
      [
        ...own('members')
          .filter(({ attribute }) => !attribute)
          .map(({ name, parameters, description }) => [
            code(
              parameters
                ? `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`
                : name,
            ),
            description,
          ]),
        ...rows('events', ({ name }) => `event ${code(name)}`),
        ...rows('slots', ({ name }) => (name ? code(`slot="${name}"`) : 'children')),
        ...rows('states', ({ name }) => code(`:state(${name})`)),
        ...rows('parts', ({ name }) => code(`::part(${name})`)),
      ],
    ),
  ].join('\n\n');
}

function describeParameter(parameter) {
  const { name, type, options, min, max, size, colors, named } = parameter;
  const kind =
    options?.join(' | ') ??
    (type === 'list'
      ? `up to ${size} ${colors ? 'colours' : 'numbers'}`
      : type === 'vector'
        ? `${size} numbers`
        : type);
  const range =
    min === undefined ? '' : `, ${written(min, parameter)} to ${written(max, parameter)}`;
  return `${code(name)}${named ? '\\*' : ''} ${written(parameter.default, parameter) || 'none'} (${kind}${range})`;
}

const [sprite, button] = elements;
const TABLES = {
  sprite: reference(sprite),
  button: reference(button, sprite),
  effects: table(
    ['Effect', 'What it does', 'Parameters: default (type, range)'],
    effects.map(({ name, description, animated, parameters }) => [
      code(name) + (animated ? ' ↻' : ''),
      description,
      parameters.slice(0, -1).map(describeParameter).join('<br>'),
    ]),
  ),
};

for (const path of readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)) {
  const text = readFileSync(path, 'utf8');
  const fresh = text.replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n${TABLES[name]}\n${end}`,
  );
  if (fresh === text) continue;
  if (process.argv.includes('--check')) throw new Error(`${path} is stale. Run "npm run docs".`);
  writeFileSync(path, fresh);
}
