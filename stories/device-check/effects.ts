// Draws each effect on art that is computed, so that no decoder or rasteriser has a say in it.
import type { Effect } from '../../chain/effect.js';
import { bake } from '../../entries/index.js';
import { sampleOf } from '../support/samples.js';
import { type Color, contextOf, paint, SIDE, urlOf } from './pictures.js';

const ART_SIDE = 48;
/** A moment at which every moving effect shows, in milliseconds. */
const TIME = 600;
/** With the colours that the catalog's values for `chroma-key` and `palette` pick out. */
const PATCHES: Color[] = [
  [245, 130, 42],
  [228, 59, 68],
  [244, 244, 244],
  [30, 40, 90],
];

/** Values for the effects that would hardly show on so small a picture. */
const STRONGER: Record<string, Record<string, string>> = { shine: { position: '0' } };

/** A disc with a soft edge: flat patches above, and a ramp below. */
function artAt(x: number, y: number): Color {
  const alpha = 255 * (21 - Math.hypot(x - 23.5, y - 23.5));
  const [red, green, blue] =
    y < 26 ? PATCHES[(Math.floor(x / 12) + Math.floor(y / 13)) % 4] : [x * 5, 220 - x * 2, 120];
  return [red, green, blue, alpha];
}

/** A strip of four slices, which swaps the channels. */
const lookupAt = (x: number, y: number): Color => [y * 85, (x >> 2) * 85, (x % 4) * 85];
const mapAt = (x: number, y: number): Color => [x * 16, y * 16, 200, x < 4 ? 0 : 255];

function imageFor({ name }: Effect): string {
  return urlOf(name === 'lut' ? paint(16, 4, lookupAt) : paint(16, 16, mapAt));
}

/** The effect with the catalog's values, and a computed image for each of the catalog's. */
export function chainOf(effect: Effect): string {
  const values = { ...sampleOf(effect.name).values, ...STRONGER[effect.name] };
  const args = effect.parameters
    .filter(({ name }) => name in values)
    .map(
      ({ name, type }) =>
        `${name}: ${type === 'image' ? `url(${imageFor(effect)})` : values[name]}`,
    );
  return `${effect.name}(${args.join(', ')})`;
}

/** The middle of what a chain draws, on two grays so that a wrong alpha shows. */
export async function drawChain(chain: string): Promise<ImageData> {
  const blob = await bake(paint(ART_SIDE, ART_SIDE, artAt), chain, { time: TIME });
  const drawn = await createImageBitmap(blob);
  const context = contextOf(SIDE);
  context.putImageData(
    paint(SIDE, SIDE, (x) => (x < SIDE / 2 ? [48, 48, 48] : [176, 176, 176])),
    0,
    0,
  );
  context.drawImage(drawn, (SIDE - drawn.width) >> 1, (SIDE - drawn.height) >> 1);
  drawn.close();
  return context.getImageData(0, 0, SIDE, SIDE);
}
