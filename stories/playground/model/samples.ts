// The catalog's art, as a look names it. Links and kept work hold these names, so none may go.
import { byLayer, type Picture, PICTURE_ATTRIBUTES, type Work } from './look.js';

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

/** Whether the picture is a sample with no setting changed. */
export function isSample(picture: Picture): boolean {
  return Object.values<Picture>(SAMPLE_PICTURES).some((sample) =>
    PICTURE_ATTRIBUTES.every((name) => sample[name] === picture[name]),
  );
}

/** Images for effects' parameters. */
export const SAMPLE_MAPS = [
  'art/displacement.png',
  'art/lut.png',
  'art/burn-map.png',
  'art/lava.png',
  'art/leaf.svg',
  'art/coins.svg',
  'art/star-mask.svg',
  'art/hero-normal.png',
  'art/hero-team.png',
];

/** A file of the user's has no slash in its name, so it is never taken for one of these. */
export const SAMPLE_FILES: readonly string[] = [
  'art/hero.svg',
  'art/potion.svg',
  'art/knight-sheet.json',
  'art/knight-sheet.png',
  'art/items.json',
  'art/items.webp',
  'art/landscape.svg',
  ...SAMPLE_MAPS,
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
