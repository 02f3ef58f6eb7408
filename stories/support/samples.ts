export type Attributes = Record<string, string | number | boolean | undefined>;

/** The pictures that effects are shown on. */
export const PICTURES = {
  character: { src: 'art/hero.svg', alt: 'A fox knight' },
  icon: { src: 'art/potion.svg', alt: 'A red potion' },
  'pixel art': { src: 'art/knight.png', alt: 'A pixel knight', pixelated: true, scale: 4 },
  photo: { src: 'art/landscape.svg', alt: 'A lake at sunset' },
} satisfies Record<string, Attributes>;

export type PictureName = keyof typeof PICTURES;

interface Sample {
  /** The picture that shows the effect best. Default: the character. */
  picture?: PictureName;
  /** By parameter, as a user writes them. */
  values?: Record<string, string>;
  /** Where it paints far outside the picture, which is then shown smaller. */
  reach?: 'near' | 'below' | 'around';
}

/** An effect needs a row only where its defaults change nothing or flatter no art, or where the character does not show it well. */
const SAMPLES: Record<string, Sample> = {
  bloom: { picture: 'photo', values: { radius: '8', strength: '0.5', threshold: '0.8' } },
  brightness: { values: { value: '1.5' } },
  burst: { reach: 'around', values: { image: 'art/coins.svg', columns: '8' } },
  'chroma-key': { values: { color: '#f5822a', tolerance: '0.12', softness: '0.08' } },
  'color-matrix': { values: { matrix: '0 0 1 0 0  0 1 0 0 0  1 0 0 0 0  0 0 0 1 0' } },
  confetti: { reach: 'around' },
  contrast: { values: { value: '1.8' } },
  convolve: { values: { kernel: '-2 -1 0  -1 1 1  0 1 2' } },
  crt: { picture: 'photo' },
  displace: { values: { map: 'art/displacement.png' } },
  'drop-shadow': { values: { x: '6', y: '6', radius: '3', color: '#7a5cff' } },
  emit: { reach: 'around', values: { image: 'art/leaf.svg' } },
  extrude: { values: { depth: '10', color: '#7a5cff' } },
  flash: { values: { color: '#ff5470' } },
  godrays: { picture: 'photo', values: { x: '0.62', y: '0.5', edge: 'clamp' } },
  grain: { picture: 'photo' },
  hue: { values: { adjust: '140deg' } },
  'hue-rotate': { values: { angle: '90deg' } },
  light: { values: { normal: 'art/hero-normal.png' } },
  lut: { picture: 'photo', values: { image: 'art/lut.png' } },
  mask: { picture: 'photo', values: { image: 'art/star-mask.svg' } },
  'old-film': { picture: 'photo' },
  opacity: { values: { value: '0.4' } },
  palette: {
    picture: 'pixel art',
    values: {
      from: '#f4f4f4 #94b0c2 #566c86 #e43b44 #a22633',
      to: '#fff6c2 #f7bd35 #b86e14 #38b764 #257179',
    },
  },
  recolor: { values: { color: '#22b573', mask: 'art/hero-team.png' } },
  reflection: { reach: 'below' },
  saturate: { values: { value: '2.5' } },
  shatter: { reach: 'around' },
  shockwave: { picture: 'photo', values: { edge: 'clamp' } },
  smoke: { reach: 'around' },
  snow: { picture: 'photo', values: { count: '140' } },
  texture: { values: { image: 'art/lava.png', mode: 'overlay', scroll: '0 -0.1' } },
  'tilt-shift': { picture: 'photo' },
  toon: { picture: 'photo' },
  vignette: { picture: 'photo' },
};

/** The picture that a map was made for. */
const MADE_FOR = new Map([
  ['art/hero-normal.png', PICTURES.character.src],
  ['art/hero-team.png', PICTURES.character.src],
]);

/** Whether a value suits the picture at `src`. A map of one picture's normals or parts suits no other. */
export function fitsPicture(value: string, src?: string): boolean {
  return !MADE_FOR.has(value) || MADE_FOR.get(value) === src;
}

export function sampleOf(effect: string): Required<Sample> {
  return { picture: 'character', values: {}, reach: 'near', ...SAMPLES[effect] };
}

/** The attributes that apply one effect with these values. */
export function effectAttributes(effect: string, values = sampleOf(effect).values): Attributes {
  return {
    effect,
    ...Object.fromEntries(
      Object.entries(values).map(([name, value]) => [`${effect}-${name}`, value]),
    ),
  };
}
