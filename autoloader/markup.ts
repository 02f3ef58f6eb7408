/** The entry of each element. */
export const ELEMENTS: ReadonlyMap<string, string> = new Map([
  ['fx-shader', 'shader'],
  ['fx-sprite', 'sprite'],
  ['fx-button', 'button'],
  ['fx-panel', 'panel'],
  ['fx-meter', 'meter'],
  ['fx-text', 'text'],
  ['fx-group', 'group'],
]);

/**
 * The parts that an element's markup suggests, each with its selector. They are fetched beside the
 * element. A part needs no row: the element asks for what it lacks, a round of requests later.
 */
const PRELOAD_HINTS: Readonly<Record<string, string>> = {
  interaction: '[follow], [hit-area], [click-effect], [enter-effect], [exit-effect], [swap-effect]',
  letters: '[letters], [reveal], [style*="--fx-letters"], :has([style*="--fx-letters"])',
  'features/sheets': '[sheet], [columns], [rows], [cell-size], [frame], [animation], [cues]',
  'features/slice': '[slice]',
  'features/media-child': 'fx-sprite:has(> *)',
  'features/states':
    '[hover-effect], [focus-effect], [active-effect], [checked-effect], [disabled], ' +
    ':is(button, a, label, summary, [role]) *',
  'features/fill': '[fill]',
  'features/transitions': '[effect-duration]',
  'features/shared-clock': '[clock]',
  // Only its content shows which of these three a JSON file is.
  'sheets/texturepacker': '[sheet*=".json" i]',
  'sheets/phaser': '[sheet*=".json" i]',
  'sheets/aseprite': '[sheet*=".json" i]',
  'sheets/cocos': '[sheet*=".plist" i]',
  'sheets/starling': '[sheet*=".xml" i]',
  'sheets/libgdx': '[sheet*=".atlas" i]',
  'sheets/animated-image': ':is([animation], [frame]):not([sheet], [columns], [rows], [cell-size])',
  'dialects/godot': '[dialect^=godot i], [src*=".gdshader" i]',
  'dialects/pixi': '[dialect=pixi i]',
  'dialects/gamemaker': '[dialect=gamemaker i]',
  'dialects/phaser': '[dialect^=phaser i]',
  'dialects/libgdx': '[dialect=libgdx i]',
  'dialects/love': '[dialect=love i]',
};

/** The parts that an element will probably ask for, besides its effects. */
export function partsOf(element: Element): string[] {
  const parts = Object.keys(PRELOAD_HINTS).filter((entry) => element.matches(PRELOAD_HINTS[entry]));
  const isRounded =
    element.localName === 'fx-sprite' && /[1-9]/.test(getComputedStyle(element).borderRadius);
  return isRounded ? [...parts, 'features/corners'] : parts;
}

/** The chains that an element's attributes and style name. */
export function chainsOf(element: Element): string[] {
  const attributes = [...element.attributes].filter(({ name }) => /(^|-)effect$/.test(name));
  const fromStyle = getComputedStyle(element).getPropertyValue('--fx-effect');
  return [...attributes.map(({ value }) => value), fromStyle];
}
