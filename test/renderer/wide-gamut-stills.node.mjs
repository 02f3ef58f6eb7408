// Slow: it starts a Firefox of its own, since a screen's profile is a preference.
import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { decode } from 'fast-png';
import puppeteer from 'puppeteer-core';
import { firefoxOptions } from '../../scripts/browsers.mjs';
import { bundle } from '../support/bundler.mjs';

const word = (value) => Buffer.from(Int32Array.of(Math.round(value)).buffer).reverse();
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const xyz = (...values) => bytes('XYZ ', word(0), ...values.map((value) => word(value * 65536)));

/** An ICC profile of a screen with Display P3's primaries and a gamma of 2.2. */
function wideGamutProfile() {
  const curve = bytes('curv', word(0), word(1), [2, 51, 0, 0]);
  const tags = Object.entries({
    rXYZ: xyz(0.5151, 0.2412, -0.0011),
    gXYZ: xyz(0.292, 0.6922, 0.0419),
    bXYZ: xyz(0.1571, 0.0666, 0.7841),
    rTRC: curve,
    gTRC: curve,
    bTRC: curve,
  });
  let size = 132 + 12 * tags.length;
  const table = tags.map(([name, data]) => {
    size += data.length;
    return bytes(name, word(size - data.length), word(data.length));
  });
  const header = Buffer.alloc(128);
  bytes(word(size), word(0), word(0x02100000), 'mntrRGB XYZ ').copy(header);
  header.write('acsp', 36);
  return bytes(header, word(tags.length), ...table, ...tags.map(([, data]) => data));
}

it("in Firefox on a wide-gamut screen, a still's image has the colours of a canvas", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'fx-'));
  t.after(() => rm(folder, { recursive: true }));
  const profile = join(folder, 'screen.icc');
  await writeFile(profile, wideGamutProfile());
  const options = firefoxOptions();
  options.extraPrefsFirefox['gfx.color_management.display_profile'] = profile;
  options.extraPrefsFirefox['gfx.color_management.force_srgb'] = false;
  const browser = await puppeteer.launch(options);
  t.after(() => browser.close());

  const page = await browser.newPage();
  const [code] = await bundle('renderer/display/still/bmp.ts', {
    format: 'iife',
    globalName: 'bmp',
  });
  await page.setContent(
    `<body style="margin: 0; display: flex"><canvas width=1 height=1></canvas><img width=1 height=1>`,
  );
  await page.addScriptTag({ content: code });
  await page.evaluate(async () => {
    const pixels = new ImageData(Uint8ClampedArray.of(200, 30, 60, 255), 1);
    document.querySelector('canvas').getContext('2d').putImageData(pixels, 0, 0);
    const image = document.querySelector('img');
    image.src = URL.createObjectURL(globalThis.bmp.toBmp(pixels));
    await image.decode();
  });
  const { data, channels } = decode(
    await page.screenshot({ clip: { x: 0, y: 0, width: 2, height: 1 } }),
  );
  assert.deepEqual([...data.slice(channels, channels + 3)], [...data.slice(0, 3)]);
});
