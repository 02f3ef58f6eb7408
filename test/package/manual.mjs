// The manual's pages, their examples, and the files that those name.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import transitions from 'gl-transitions';
import { ORANGE, root } from './consumer.mjs';

export const textOf = (path) => readFileSync(join(root, path), 'utf8');

/** The code of a text's blocks in one language. */
export const blocksIn = (text, language) =>
  [...text.matchAll(RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);

export const blocks = (path, language) => blocksIn(textOf(path), language);

/** The files that the examples name. Any other image is a plain one. */
const FILES = {
  'fx-elements.min.js': 'dist/fx-elements.min.js',
  'items.json': 'stories/art/items.json',
  'items.webp': 'stories/art/items.webp',
  'hero.json': 'stories/art/knight-sheet.json',
  'knight.gif': 'stories/art/knight.gif',
  'knight-sheet.png': 'stories/art/knight-sheet.png',
  'intro.webm': 'test/sources/colors.webm',
};

const BURN = `shader_type canvas_item;
uniform sampler2D noise;
uniform vec4 edge_color : source_color;
void fragment() { COLOR.rgb = mix(COLOR.rgb, edge_color.rgb, texture(noise, UV).r); }`;

function fileOf(name) {
  if (name in FILES) return readFile(join(root, FILES[name]));
  if (name === 'flash.fsh') return blocks('docs/cocos2d-x.md', 'glsl')[0];
  if (name === 'burn.gdshader') return BURN;
  if (name === 'cube.glsl')
    return transitions.find((transition) => transition.name === 'cube').glsl;
  return /\.(png|jpg)$/.test(name) ? ORANGE : undefined;
}

/** What a page of examples gets for a path. */
export function fileAt(path) {
  const [, inPackage] = path.split('/node_modules/fx-elements/');
  return inPackage ? readFile(join(root, inPackage)) : fileOf(basename(path));
}
