const median = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2));

/** What is compared, the two measures whose ratio that is, and the bound that the ratio should keep. */
const TARGETS = [
  ['200 sprites: PixiJS ÷ ours', 'many pixi', 'many ours', '≥ 3.5'],
  ['200 sprites: ours ÷ bare loop', 'many ours', 'many bare', '≤ 1.1'],
  ['200 sprites: `@keyframes` ÷ attributes', 'many keyframes', 'many ours', '≤ 1.5'],
  ['1024 px: PixiJS ÷ ours', 'large pixi', 'large ours', '≥ 3'],
  ['1024 px: ours ÷ bare canvas', 'large ours', 'large bare', '≤ 1.15'],
  ['1024 px: five effects ÷ one', 'large ours five', 'large ours', '≤ 1.5'],
  ['Blur: PixiJS ÷ ours', 'blur pixi', 'blur ours', '≥ 8'],
  ['Blur: σ 64 ÷ σ 8', 'blur ours 64', 'blur ours 8', '≤ 1'],
  ['Cel: 125 reads ÷ ours', 'cel direct', 'cel ours', '≥ 6'],
  ['Glow: PixiJS ÷ ours', 'glow pixi', 'glow ours', '≥ 50'],
  ['Glow: radius 30 ÷ radius 4', 'glow ours', 'glow ours 4', '≤ 1.25'],
  ['Glow of a changing source: PixiJS ÷ ours', 'reglow pixi', 'reglow ours', '≥ 10'],
  [
    '50 icons, per pixel: `sparkles` ÷ `hue`',
    'sparkles ours per megapixel',
    'sparkles hue per megapixel',
    '≤ 2',
  ],
  [
    '512 px, per pixel: `disintegrate` ÷ `dissolve`',
    'disintegrate ours per megapixel',
    'disintegrate dissolve per megapixel',
    '≤ 3',
  ],
  ['1024 px: `foil` within a mask ÷ `foil`', 'within ours', 'within foil', '≤ 1.3'],
  ['200 particles: `emit` ÷ `sparkles`', 'emit ours', 'emit sparkles', '≤ 2'],
  ['The same, per pixel', 'emit ours per megapixel', 'emit sparkles per megapixel', ''],
  ['100 outlined numbers: PixiJS ÷ ours', 'numbers pixi', 'numbers ours', '≥ 1'],
  ['500 waving letters, outlined: PixiJS ÷ ours', 'letters pixi', 'letters ours', '≥ 1'],
  ['50 looping sprites: outline and glow ÷ `hue`', 'loop ours', 'loop ours hue', '≤ 3'],
  ['50 looping sprites: PixiJS ÷ ours', 'loop pixi', 'loop ours', '≥ 20'],
  [
    '50 sprites that never repeat: outline and glow ÷ `hue`',
    'unlooped ours',
    'unlooped ours hue',
    '',
  ],
  ['50 sprites that never repeat: PixiJS ÷ ours', 'unlooped pixi', 'unlooped ours', ''],
  ['50 looping characters: PixiJS ÷ ours', 'characters pixi', 'characters ours', '≥ 2.5'],
  ['50 characters whose layers drift: PixiJS ÷ ours', 'drifting pixi', 'drifting ours', ''],
  ['1,000 appear: PixiJS ÷ ours', 'appear pixi', 'appear ours', '≥ 2'],
  ['1,000 appear: ours ÷ bare elements', 'appear ours', 'appear bare', '≤ 1.6'],
  ['1,000 appear: ours ÷ `<img>`', 'appear ours', 'appear img', ''],
  ['5,000 far below the view: ours ÷ `<img>`', 'distant ours', 'distant img', '≤ 2'],
  ...['meters', 'panels'].flatMap((kind) => [
    [`200 ${kind} appear ÷ sprites`, `rest ours ${kind} appearing`, 'rest ours appearing', ''],
    [`200 ${kind} scroll ÷ sprites`, `rest ours ${kind}`, 'rest ours', '≤ 1.15'],
    [`200 ${kind}, bytes ÷ sprites`, `rest ours ${kind} bytes`, 'rest ours bytes', '≤ 1.15'],
  ]),
  ['Scroll after 2 s: ours ÷ `<img>`', 'scroll ours', 'scroll img', '≤ 1.15'],
  ['Scroll again: ours ÷ `<img>`', 'scroll ours again', 'scroll img again', '≤ 1.15'],
  ['Scroll at once: ours ÷ `<img>`', 'rush ours', 'rush img', '≤ 2'],
  ['Scroll: 10,000 ÷ 1,000', 'crowd ours', 'scroll ours', '≤ 1.15'],
  ['Scroll 10,000: ours ÷ `<img>`', 'crowd ours', 'crowd img', ''],
  ['20 moving: among ours ÷ among `<img>`', 'mixed ours', 'mixed img', '≤ 1.15'],
];

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Markdown tables of runs, each `{ name, about, samples }`, where `samples` has a list of values for each measure. */
export function report(runs) {
  const ratio = ({ samples }, [, over, under, bound]) => {
    if (!samples[over] || !samples[under]) return '';
    const value = median(samples[over]) / median(samples[under]);
    return !bound || (bound[0] === '≥' ? value >= +bound.slice(2) : value <= +bound.slice(2))
      ? figure(value)
      : `**${figure(value)}**`;
  };
  const spread = (values, key) => {
    const unit = key.endsWith('bytes') ? 2 ** 20 : 1;
    return values
      ? `${figure(median(values) / unit)} (${[Math.min, Math.max].map((end) => figure(end(...values) / unit)).join('–')})`
      : '';
  };
  const names = runs.map(({ name }) => name);
  const keys = [...new Set(runs.flatMap(({ samples }) => Object.keys(samples)))];
  return [
    runs.map(({ name, about }) => `- ${name}: ${about}`).join('\n'),
    'Ratios of medians. Bold misses the target.',
    table(
      ['', 'Target', ...names],
      TARGETS.map((target) => [
        target[0],
        target[3],
        ...runs.map((run) => ratio(run, target)),
      ]).filter((row) => row.slice(2).some(Boolean)),
    ),
    'Medians, with the least and the greatest. Bytes are in MB, and the rest in milliseconds.',
    table(
      ['', ...names],
      keys.map((key) => [key, ...runs.map(({ samples }) => spread(samples[key], key))]),
    ),
  ].join('\n\n');
}
