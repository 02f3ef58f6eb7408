// Writes the generated files of stories/art/. Run it with `node scripts/art/index.mjs`.
import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../browsers.mjs';
import { foeSheet, heroSheet } from './fighters.mjs';
import { items } from './items.mjs';
import { landscape, meadow } from './landscape.mjs';
import { displacementMap, lut, normalMap, teamMask } from './maps.mjs';
import { burnMap, coins, lava, leaf } from './materials.mjs';
import { FRAMES, knight, knightLayers, knightSheet, SIZE } from './pixel-knight.mjs';
import { realm } from './realm.mjs';
import { shards } from './shards.mjs';
import { skills } from './skills.mjs';
import { stripToGif } from './strip-to-gif.mjs';
import { svg, times } from './tools.mjs';

const browser = await launchChromium();
const page = await browser.newPage();

const file = (name) => new URL(`../../stories/art/${name}`, import.meta.url);
const write = (name, content) => writeFileSync(file(name), content);

async function rasterize(name, markup) {
  const url = await page.evaluate(
    async ([text, type]) => {
      const image = Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(text)}`,
      });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL(type, 0.92);
    },
    [markup, `image/${name.split('.').pop()}`],
  );
  write(name, Buffer.from(url.split(',')[1], 'base64'));
}

write('landscape.svg', landscape());
write('meadow.svg', meadow());
await rasterize('knight.png', svg(SIZE, SIZE, knight(0)));
await rasterize('knight-sheet.png', svg(SIZE * FRAMES, SIZE, times(FRAMES, knight)));
write('knight-sheet.json', JSON.stringify(knightSheet('knight-sheet.png')));
const durations = knightSheet().frames.map(({ duration }) => duration);
write('knight.gif', stripToGif(readFileSync(file('knight-sheet.png')), durations));
for (const layer of Object.keys(knightLayers(0))) {
  const strip = times(FRAMES, (index) => knightLayers(index)[layer]);
  await rasterize(`knight-${layer}.png`, svg(SIZE * FRAMES, SIZE, strip));
}
for (const [name, markup] of Object.entries(realm())) write(`realm-${name}.svg`, markup);
write('skills.svg', skills());

const { markup, sheet } = items('items.webp');
await rasterize('items.webp', markup);
write('items.json', JSON.stringify(sheet));

const crystals = shards('shards.png');
await rasterize('shards.png', crystals.markup);
write('shards.json', JSON.stringify(crystals.sheet));

const hero = readFileSync(file('hero.svg'), 'utf8');
await rasterize('hero-team.png', teamMask(hero));
await rasterize('hero-normal.png', normalMap(hero));

for (const name of ['hero', 'bat', 'goblin', 'slime']) {
  const animate = name === 'hero' ? heroSheet : foeSheet;
  const fighter = animate(readFileSync(file(`${name}.svg`), 'utf8'), `${name}-sheet.svg`);
  write(`${name}-sheet.svg`, fighter.markup);
  write(`${name}-sheet.json`, JSON.stringify(fighter.sheet));
}

await rasterize('displacement.png', displacementMap());
await rasterize('lut.png', lut());
await rasterize('lava.png', lava());
await rasterize('burn-map.png', burnMap());
write('leaf.svg', leaf());
write('coins.svg', coins());
await browser.close();
