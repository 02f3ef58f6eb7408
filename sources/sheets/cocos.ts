import type { LoadedSheet, SheetFile, SheetFormat } from '../sheet-format.js';
import type { Frame, Page } from '../sheet.js';
import { checkCount, checked, counted, isTrue, number, refuse } from './lib/checks.js';
import { meshOf } from './lib/mesh.js';
import { pageOf } from './lib/paths.js';
import { sheetOf } from './lib/packed-source.js';
import { parseXml } from './lib/xml.js';

/** The most `<dict>` elements that are not frames: the root, `frames`, `metadata`, `texture`, and Zwoptex's `target`. */
const OTHER_DICTS = 5;

/** The keys and values of a `<dict>`. */
function pairsOf(dict?: Element | null): [string, Element][] {
  const pairs: [string, Element][] = [];
  let key = dict?.firstElementChild;
  while (key?.nextElementSibling) {
    const value = key.nextElementSibling;
    pairs.push([key.textContent, value]);
    key = value.nextElementSibling;
  }
  return pairs;
}

/** A `<dict>` whose keys are the format's own words, in any letter case. */
class Fields {
  readonly #values: Map<string, Element>;

  constructor(dict?: Element | null) {
    this.#values = new Map(pairsOf(dict).map(([key, value]) => [key.trim().toLowerCase(), value]));
  }

  get(key: string): Element | undefined {
    return this.#values.get(key.toLowerCase());
  }

  /** `<true/>` and `<false/>` are their names. */
  text(key: string): string | undefined {
    const value = this.get(key);
    return value && (/^(true|false)$/.test(value.tagName) ? value.tagName : value.textContent);
  }

  /** The numbers under these keys, in braces or alone. Absent keys give none. */
  numbers(...keys: string[]): number[] {
    return keys.flatMap((key) => this.text(key)?.replace(/[{}]/g, '').split(',').map(number) ?? []);
  }

  /** The numbers under a key, with spaces between them. */
  series(key: string): number[] {
    return (this.text(key)?.match(/[^\s,]+/g) ?? []).map(number);
  }
}

/** Some exporters round half-pixel offsets away. The true corner is a whole pixel, which `sourceColorRect` may give. */
function snap(computed: number, listed: number): number {
  return Math.abs(listed - computed) < 1 ? listed : Math.round(computed);
}

/** A frame's keys decide the format, whatever the metadata claims. The keys are listed from format 0 to 3. */
function frameOf(name: string, fields: Fields, page: Page): Frame {
  const [x, y, ...listed] = fields.numbers('x', 'y', 'width', 'height', 'frame', 'textureRect');
  // Exporters disagree on the size of a rotated `textureRect`.
  const [width, height] = [...fields.numbers('spriteSize'), ...listed];
  const full = fields.numbers('originalWidth', 'originalHeight', 'sourceSize', 'spriteSourceSize');
  const fullWidth = Math.abs(full[0]) || width;
  const fullHeight = Math.abs(full[1]) || height;
  // From centre to centre, y up.
  const [offsetX = 0, offsetY = 0] = fields.numbers('offsetX', 'offsetY', 'offset', 'spriteOffset');
  const corner = fields.numbers('sourceColorRect');

  return checked({
    name,
    page,
    x,
    y,
    width,
    height,
    turn: isTrue(fields.text('rotated') ?? fields.text('textureRotated')) ? 1 : 0,
    left: snap((fullWidth - width) / 2 + offsetX, corner[0]),
    top: snap((fullHeight - height) / 2 - offsetY, corner[1]),
    fullWidth,
    fullHeight,
    mesh: meshOf(name, fields.series('verticesUV'), fields.series('triangles')),
  });
}

function readPage(file: SheetFile, root: Fields): Page {
  const metadata = new Fields(root.get('metadata'));
  const texture = new Fields(root.get('texture'));
  return pageOf(file, {
    image: metadata.text('textureFileName') ?? metadata.text('realTextureFileName'),
    size: [...metadata.numbers('size'), ...texture.numbers('width', 'height')],
    premultiplied: isTrue(metadata.text('premultiplyAlpha')),
  });
}

function read(file: SheetFile): LoadedSheet {
  if (file.text.startsWith('bplist')) {
    refuse('it is a binary plist', 'Convert it with "plutil -convert xml1".');
  }
  checkCount(file.text.split('<dict>').length - 1 - OTHER_DICTS);
  const root = new Fields(parseXml(file.text).querySelector('dict'));
  const page = readPage(file, root);

  const aliases = new Map<string, Frame>();
  const frames = counted(pairsOf(root.get('frames'))).map(([name, dict]) => {
    const fields = new Fields(dict);
    const frame = frameOf(name, fields, page);
    for (const alias of fields.get('aliases')?.children ?? []) {
      aliases.set(alias.textContent, frame);
    }
    return frame;
  });
  return sheetOf(frames, new Map(), aliases);
}

export default { name: 'cocos', read } satisfies SheetFormat;
