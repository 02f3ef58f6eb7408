import type { SheetFile, SheetFormat } from '../sheet-format.js';
import type { Sheet } from '../sheet.js';
import { checkCount, checked, counted, isTrue, number } from './lib/checks.js';
import { namesake, pageOf } from './lib/paths.js';
import { parseXml } from './lib/xml.js';

function read(file: SheetFile): Sheet {
  checkCount(file.text.split('<SubTexture').length - 1);
  const xml = parseXml(file.text);
  const page = pageOf(file, xml.querySelector('TextureAtlas')?.getAttribute('imagePath'));
  // Many packs keep the name that the image had when it was exported.
  if (page.image !== namesake(file)) page.spare ??= namesake(file);

  const frames = counted([...xml.querySelectorAll('SubTexture')]).map((element) => {
    const get = (name: string, absent?: number): number =>
      number(element.getAttribute(name) ?? absent);
    const turn = isTrue(element.getAttribute('rotated')) ? 1 : 0;
    const [width, height] = turn ? [get('height'), get('width')] : [get('width'), get('height')];
    return checked({
      name: element.getAttribute('name') ?? '',
      page,
      x: get('x'),
      y: get('y'),
      width,
      height,
      turn,
      left: 0 - get('frameX', 0),
      top: 0 - get('frameY', 0),
      fullWidth: get('frameWidth', 0),
      fullHeight: get('frameHeight', 0),
    });
  });
  return { frames, clips: new Map() };
}

export default { name: 'starling', read } satisfies SheetFormat;
