// The catalog's art, as a look names it. Links and kept work hold these names, so none may go.
import { byLayer, type Picture, type Work } from './look.js';

export const SAMPLE_PICTURES = {
  Fox: { src: 'art/hero.svg', alt: 'A fox knight' },
  Potion: { src: 'art/potion.svg', alt: 'A red potion' },
  Knight: {
    sheet: 'art/knight-sheet.json',
    alt: 'A pixel knight',
    animation: 'walk',
    scale: '4',
    pixelated: '',
  },
  Items: { sheet: 'art/items.json', alt: 'An item', frame: 'ember-sword.png' },
  Lake: { src: 'art/landscape.svg', alt: 'A lake at sunset' },
} satisfies Record<string, Picture>;

/** Images for effects' parameters. One that fits a single picture names it. */
export const SAMPLE_MAPS: ReadonlyMap<string, string | undefined> = new Map([
  ['art/displacement.png', undefined],
  ['art/lut.png', undefined],
  ['art/burn-map.png', undefined],
  ['art/lava.png', undefined],
  ['art/leaf.svg', undefined],
  ['art/coins.svg', undefined],
  ['art/star-mask.svg', undefined],
  ['art/hero-normal.png', 'art/hero.svg'],
  ['art/hero-team.png', 'art/hero.svg'],
]);

/** A file of the user's has no slash in its name, so it is never taken for one of these. */
export const SAMPLE_FILES: readonly string[] = [
  'art/hero.svg',
  'art/potion.svg',
  'art/knight-sheet.json',
  'art/knight-sheet.png',
  'art/items.json',
  'art/items.webp',
  'art/landscape.svg',
  ...SAMPLE_MAPS.keys(),
];

const FIRST_SHADER = `uniform float bands; // = 12
uniform vec3 tone; // = #33e6ff

vec4 fxColor(vec4 color, vec2 uv) {
  float wave = sin(uv.y * bands - fxTime * 3.0);
  color.rgb += tone * max(wave, 0.0) * 0.5 * color.a;
  return color;
}`;

/** What a newcomer sees. */
export const FIRST_WORK: Work = {
  look: {
    subject: 'picture',
    picture: SAMPLE_PICTURES.Fox,
    text: { content: 'Victory!', font: 'system-ui', size: 72, bold: true, color: '#ff4d6d' },
    chains: {
      ...byLayer(() => []),
      effect: [
        { name: 'outline', values: { width: '3' } },
        { name: 'shine', values: {} },
      ],
    },
    glide: 150,
    shader: { glsl: FIRST_SHADER, padding: 0 },
    backdrop: 'checks',
  },
  files: [],
};
