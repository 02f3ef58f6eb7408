/** What people want effects for, in words that their names and descriptions may lack. */
const USES: Record<string, string> = {
  'fire flame hot lava': 'burning embers smoke dissolve texture',
  'ice cold frozen winter': 'freeze frost snow',
  'water underwater rain wet': 'ripple wave bubbles reflection liquid snow',
  'lightning thunder shock stunned': 'electric flash shake',
  'selected highlight hover focus border stroke': 'outline glow shine brightness beam',
  'damage hit hurt impact attack': 'flash shake shockwave rgb-split tint',
  'death dead die dying destroy break vanish': 'dissolve disintegrate shatter melt',
  'explode explosion blast bomb': 'shatter shockwave disintegrate flash embers smoke burst',
  'black white monochrome desaturate': 'gray grayscale threshold crosshatch',
  'color red green blue yellow orange purple pink': 'recolor tint hue palette gradient-map',
  'dark night shadow silhouette': 'brightness vignette light drop-shadow flash',
  'shiny glitter': 'shine sparkles foil metal',
  'reveal appear fade transition': 'dissolve wipe opacity pixelate',
  'disabled locked inactive gray': 'gray grayscale opacity petrify',
  'rare legendary loot treasure reward gold': 'foil shine sparkles glow metal',
  'victory win celebrate': 'confetti sparkles shine godrays burst',
  'magic spell heal aura buff': 'glow sparkles bloom godrays electric',
  'status curse toxic debuff': 'poison freeze petrify burning',
  'particles coins leaves hearts': 'emit burst',
  'team skin variant faction enemy': 'recolor hue palette tint gradient-map',
  'health mana timer progress meter': 'liquid cooldown wipe',
  'retro arcade vintage': 'crt pixelate dither posterize old-film sepia ascii',
  'sci-fi cyber teleport': 'hologram glitch rgb-split',
  'invisible stealth spirit': 'ghost opacity glass',
  'speed fast dash': 'motion-blur zoom-blur spin-blur',
  'cartoon comic drawing': 'toon cel halftone crosshatch edge',
  'title logo lettering 3d': 'gradient outline bevel extrude metal drop-shadow',
};

function usesOf(name: string): string[] {
  return Object.keys(USES).filter((uses) => USES[uses].split(' ').includes(name));
}

const FILLERS = ['a', 'an', 'and', 'the', 'of', 'on', 'in', 'to', 'with', 'effect', 'effects'];

/** A text's words, in one spelling. */
function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replaceAll('colour', 'color').replaceAll('grey', 'gray');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What the forms of an English word share: "blurred" and "blur", "fading" and "fade". */
function stemOf(word: string): string {
  return word.replace(/(?<=...)(ing|ed|es|e|s|y)$/, '').replace(/(.)\1$/, '$1');
}

/** Whether each word of a query is in an effect's name, its description or its uses. */
export function matches(effect: { name: string; description: string }, query: string): boolean {
  const known = wordsOf([effect.name, effect.description, ...usesOf(effect.name)].join(' '));
  const typed = wordsOf(query);
  const meant = typed.filter((word) => !FILLERS.includes(word));
  // From the start of a word, so that "ice" does not find "slices".
  const isKnown = (word: string): boolean =>
    known.some((other) => other.startsWith(word) || stemOf(other) === stemOf(word));
  return (meant.length ? meant : typed).every(isKnown);
}
