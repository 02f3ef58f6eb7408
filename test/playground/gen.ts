import { writeFileSync } from 'node:fs';
import { writeFragment } from '/work/playground/stories/playground/storage/link.js';
import { createRequire } from 'node:module';
const { encode } = await import('/work/playground/node_modules/fast-png/lib/index.js' + '');
const image = encode({
  width: 8,
  height: 4,
  channels: 3,
  data: Uint8Array.from(
    { length: 96 },
    (_, i) => (Math.floor(i / 3) % 8 < 4 ? [255, 0, 0] : [0, 255, 0])[i % 3],
  ),
});
const sheet = new TextEncoder().encode(
  JSON.stringify({
    frames: {
      red: { frame: { x: 0, y: 0, w: 4, h: 4 } },
      green: { frame: { x: 4, y: 0, w: 4, h: 4 } },
    },
    meta: { image: 'gems.png' },
  }),
);
const look = {
  subject: 'picture',
  picture: {
    sheet: 'gems.json',
    alt: 'A gem, “grün”',
    frame: 'green',
    fps: '8',
    scale: '6',
    pixelated: '',
  },
  text: { content: 'Level 2', font: 'serif', size: 40, bold: false, color: '#00aaff' },
  chains: {
    effect: [
      { name: 'my-shader', values: { gain: '0.6' } },
      { name: 'lut', values: { image: 'art/lut.png' }, off: true },
      { name: 'invert', values: {} },
    ],
    hover: [{ name: 'flash', values: { color: 'rgb(0 0 255 / 50%)' } }],
    focus: [{ name: 'hue', values: { adjust: '90deg' } }],
    active: [{ name: 'brightness', values: { value: '0.5' } }],
    checked: [{ name: 'sepia', values: {} }],
    disabled: [{ name: 'opacity', values: { value: '0.4' } }],
  },
  glide: 200,
  shader: {
    glsl: 'uniform float gain; // = 1\nvec4 fxColor(vec4 color, vec2 uv) {\n  return vec4(color.rgb * gain, color.a);\n}',
    padding: 2,
  },
  backdrop: 'dark',
};
const files = [
  { name: 'gems.json', type: 'application/json', bytes: sheet },
  { name: 'gems.png', type: 'image/png', bytes: image },
];
const dir = '/work/playground/test/playground/fixtures/';
writeFileSync(dir + 'link-1.txt', (await writeFragment({ look, files })) + '\n');
writeFileSync(
  dir + 'shelf-1.json',
  JSON.stringify(
    {
      works: [{ id: 1, version: 1, revision: 3, savedAt: 1798500000000, look }],
      files: files.map((f) => ({ work: 1, ...f, bytes: Buffer.from(f.bytes).toString('base64') })),
    },
    null,
    2,
  ),
);
