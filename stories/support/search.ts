/** What people want effects for, in words that their names and descriptions may lack. */
const USES: Record<string, string> = {
  'fire flame hot lava': 'burning embers smoke dissolve texture',
  'ice cold frozen winter': 'freeze frost snow',
  'water underwater rain wet': 'ripple wave bubbles reflection liquid snow',
  'lightning thunder shock stunned': 'electric flash shake',
  'selected highlight hover focus border stroke': 'outline glow shine brightness beam',
  'damage hit hurt impact attack': 'flash shake shockwave rgb-split tint',
  'death die destroy explode vanish': 'dissolve disintegrate shatter melt',
  'reveal appear fade transition': 'dissolve wipe opacity pixelate',
  'disabled locked inactive grey': 'gray grayscale opacity petrify',
  'rare legendary loot treasure reward gold': 'foil shine sparkles glow metal',
  'victory win celebrate': 'confetti sparkles shine godrays burst',
  'magic spell heal aura buff': 'glow sparkles bloom godrays electric',
  'status curse toxic debuff': 'poison freeze petrify burning',
  'particles coins leaves hearts': 'emit burst',
  'team skin variant recolour': 'recolor hue palette tint gradient-map',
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

/** Whether each word of a query is in an effect's name, its description or its uses. */
export function matches(effect: { name: string; description: string }, query: string): boolean {
  const text = [effect.name, effect.description, ...usesOf(effect.name)].join(' ').toLowerCase();
  const words = query.toLowerCase().split(/\s+/);
  // From the start of a word, so that "ice" does not find "slices".
  return words.every((word) => ` ${text.replaceAll('-', ' ')} ${text}`.includes(` ${word}`));
}
