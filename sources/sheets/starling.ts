import type { LoadedSheet, SheetFile, SheetFormat } from '../sheet-format.js';
import type { Frame, Page } from '../sheet.js';
import { checkCount, checked, counted, isTrue, number } from './lib/checks.js';
import { namesake, pageOf } from './lib/paths.js';
import { sheetOf } from './lib/packed-source.js';
import { parseXml } from './lib/xml.js';

/** The first of these attributes that is there, in any letter case. Ask in lower case. */
type Attributes = (...names: string[]) => string | undefined;

function attributesOf(element?: Element): Attributes {
  const values = new Map<string, string>();
  for (const { name, value } of element?.attributes ?? []) values.set(name.toLowerCase(), value);
  return (...names) => names.map((name) => values.get(name)).find(Boolean);
}

/** Sparrow 1 writes `w` and `h`. The other short names are those of TexturePacker's generic XML. */
function frameOf(get: Attributes, page: Page): Frame {
  const rotated = isTrue(get('rotated', 'r'));
  const stored = [number(get('width', 'w')), number(get('height', 'h'))];
  const [width, height] = rotated ? stored.reverse() : stored;

  const fullWidth = number(get('framewidth', 'ow') ?? 0);
  const fullHeight = number(get('frameheight', 'oh') ?? 0);
  // Starling ignores offsets that come without a full size.
  const trimmed = fullWidth > 0 && fullHeight > 0;
  const offset = (axis: string): number =>
    trimmed ? number(get(`o${axis}`) ?? 0) - number(get(`frame${axis}`) ?? 0) : 0;

  return checked({
    name: get('name', 'n') ?? '',
    page,
    x: number(get('x')),
    y: number(get('y')),
    width,
    height,
    turn: rotated ? 1 : 0,
    left: offset('x'),
    top: offset('y'),
    fullWidth,
    fullHeight,
    flipX: isTrue(get('flipx')),
    flipY: isTrue(get('flipy')),
  });
}

function read(file: SheetFile): LoadedSheet {
  checkCount(file.text.match(/<(SubTexture|sprite)\b/gi)?.length ?? 0);
  const elements = [...parseXml(file.text).querySelectorAll('*')];
  const named = (pattern: RegExp): Element[] =>
    elements.filter(({ localName }) => pattern.test(localName));

  const atlas = attributesOf(named(/^TextureAtlas$/i)[0]);
  const size = [number(atlas('width')), number(atlas('height'))];
  const page = pageOf(file, { image: atlas('imagepath'), size });
  // Many packs keep the name that the image had when it was exported.
  if (page.image !== namesake(file)) page.spare ??= namesake(file);

  const subTextures = named(/^SubTexture$/i);
  const frames = counted(subTextures.length ? subTextures : named(/^sprite$/i));
  return sheetOf(frames.map((element) => frameOf(attributesOf(element), page)));
}

export default { name: 'starling', read } satisfies SheetFormat;
