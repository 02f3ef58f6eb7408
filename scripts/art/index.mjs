// Writes the generated files of stories/art/. Run it with `node scripts/art/index.mjs`.
import { writeFileSync } from 'node:fs';
import { launchChromium } from '../browsers.mjs';
import { landscape } from './landscape.mjs';
import { FRAMES, knight, knightSheet, SIZE } from './pixel-knight.mjs';
import { svg, times } from './tools.mjs';

const browser = await launchChromium();
const page = await browser.newPage();

const write = (name, content) => writeFileSync(new URL(`../../stories/art/${name}`, import.meta.url), content);

async function rasterize(name, markup) {
  const url = await page.evaluate(async ([text, type]) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return canvas.toDataURL(type, 0.92);
  }, [markup, `image/${name.split('.').pop()}`]);
  write(name, Buffer.from(url.split(',')[1], 'base64'));
}

write('landscape.svg', landscape());
await rasterize('knight.png', svg(SIZE, SIZE, knight(0)));
await rasterize('knight-sheet.png', svg(SIZE * FRAMES, SIZE, times(FRAMES, knight)));
write('knight-sheet.json', JSON.stringify(knightSheet('knight-sheet.png')));
await browser.close();
