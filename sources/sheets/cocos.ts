import type { SheetFile, SheetFormat } from '../sheet-format.js';
import type { Frame, Sheet } from '../sheet.js';
import {
  checkCount,
  checked,
  counted,
  isTrue,
  number,
  refuse,
  refusePolygons,
} from './lib/checks.js';
import { pageOf } from './lib/paths.js';
import { parseXml } from './lib/xml.js';

/** The most `<dict>` elements that are not frames: the root, `frames`, `metadata`, `texture`, and Zwoptex's `target`. */
const OTHER_DICTS = 5;

/** The keys and values of a `<dict>`. */
function pairs(dict?: Element | null): [string, Element][] {
  const found: [string, Element][] = [];
  for (
    let key = dict?.firstElementChild, value;
    (value = key?.nextElementSibling);
    key = value.nextElementSibling
  ) {
    found.push([key!.textContent, value]);
  }
  return found;
}

/** `<true/>` and `<false/>` are their names. */
function textOf(value?: Element): string | undefined {
  return value && (/^(true|false)$/.test(value.tagName) ? value.tagName : value.textContent);
}

function read(file: SheetFile): Sheet {
  if (file.text.startsWith('bplist'))
    refuse('it is a binary plist', 'Convert it with "plutil -convert xml1".');
  checkCount(file.text.split('<dict>').length - 1 - OTHER_DICTS);
  const root = new Map(pairs(parseXml(file.text).querySelector('dict')));
  const meta = new Map(pairs(root.get('metadata')));
  const image = textOf(meta.get('textureFileName') ?? meta.get('realTextureFileName'));
  const page = pageOf(file, image, isTrue(textOf(meta.get('premultiplyAlpha'))));
  const aliases = new Map<string, Frame>();

  // The keys tell the format, whatever the metadata claims.
  const frames = counted(pairs(root.get('frames'))).map(([name, dict]) => {
    const fields = new Map(pairs(dict));
    /** The numbers under these keys, in braces or alone. Absent keys give none. */
    const numbers = (keys: string): number[] =>
      keys
        .split(' ')
        .flatMap(
          (key) => textOf(fields.get(key))?.replace(/[{}]/g, '').split(',').map(number) ?? [],
        );
    if (fields.has('triangles')) refusePolygons();

    const [x, y, ...listed] = numbers('x y width height frame textureRect');
    const [width, height] = [...numbers('spriteSize'), ...listed];
    const [offsetX = 0, offsetY = 0] = numbers('offsetX offsetY offset spriteOffset');
    const full = numbers('originalWidth originalHeight sourceSize spriteSourceSize').map(Math.abs);
    const [fullWidth, fullHeight] = [full[0] || width, full[1] || height];
    // Some exporters round half-pixel offsets away. The true corner is a whole pixel, which `sourceColorRect` may tell.
    const corner = numbers('sourceColorRect');
    const [left, top] = [
      (fullWidth - width) / 2 + offsetX,
      (fullHeight - height) / 2 - offsetY,
    ].map((value, i) => (Math.abs(corner[i] - value) < 1 ? corner[i] : Math.round(value)));
    const turn = isTrue(textOf(fields.get('rotated') ?? fields.get('textureRotated'))) ? 1 : 0;

    const frame = checked({
      name,
      page,
      x,
      y,
      width,
      height,
      turn,
      left,
      top,
      fullWidth,
      fullHeight,
    });
    for (const alias of fields.get('aliases')?.children ?? [])
      aliases.set(alias.textContent, frame);
    return frame;
  });
  return { frames, clips: new Map(), aliases };
}

export default { name: 'cocos', read } satisfies SheetFormat;
