// Effects that draw nothing, with a parameter of each type.
import { AMOUNT } from '../../chain/effect.js';
import { addBuiltIn } from '../../chain/registry.js';
import { resolveChain } from '../../chain/resolve.js';
import { parseColor } from '../../components/css/color.js';

export const SEEDED = { seed: 20261225, numRuns: 300 };

const define = (name, ...parameters) =>
  addBuiltIn({
    name,
    description: '',
    animated: false,
    draw: null,
    parameters: [...parameters, AMOUNT],
  });
define('gray');
define(
  'ring',
  { name: 'width', type: 'length', default: 2, min: 0, max: 32 },
  { name: 'color', type: 'color', default: 'white' },
  { name: 'side', type: 'keyword', default: 'out', options: ['out', 'in'] },
  { name: 'late', type: 'length', default: 7, named: true },
);
define(
  'turn',
  { name: 'angle', type: 'angle', default: 0 },
  { name: 'wait', type: 'time', default: 5 },
  { name: 'on', type: 'boolean', default: false },
);
define(
  'swap',
  { name: 'from', type: 'list', default: '', colors: true, size: 3 },
  { name: 'to', type: 'list', default: '', colors: true, size: 3 },
);
define(
  'map',
  { name: 'image', type: 'image', default: '' },
  { name: 'at', type: 'vector', default: '0 0', size: 2 },
);
define('fade', { name: 'progress', type: 'number', default: 0.5, min: 0, max: 1 });

export function resolve(text, settings?) {
  const problems = [];
  const steps = resolveChain(text, 'test', { color: parseColor, problems, arrivals: [], settings });
  return {
    steps,
    problems,
    names: steps.map(({ effect }) => effect.name),
    values: steps.map(({ values }) => ({ ...values })),
  };
}
