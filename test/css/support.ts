import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { canvasOf, frames, mount, until } from '../support/page.js';
import { solid } from '../support/pixels.js';
import { count, quiet } from '../support/spy.js';

export const [BLACK, WHITE, RED, LIME, BLUE] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
export const red = solid([1, 0, 0, 1]).url;

/** Defines an effect that paints its uniforms' values. */
export function painting(name: string, uniforms: string, rgb: string) {
  defineEffect(name, {
    glsl: `${uniforms}\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(${rgb}, 1); }`,
  });
}

painting('level', 'uniform float value;', 'vec3(value)');
painting('pair', 'uniform vec2 value;', 'value, 0');

export const level = (value: number) => Array(3).fill(value * 255);

/** A red sprite, two levels below `top`, at rest. */
export async function stage(attributes: string, css = '', tag = 'fx-sprite') {
  const top = mount(`<style>${css}</style><p><${tag} src="${red}" ${attributes}></${tag}></p>`);
  const element = top.querySelector(tag);
  top.id = 'top';
  await until(() => canvasOf(element));
  await quiet();
  return { top, element };
}

export async function expectIdle() {
  const { frames: callbacks, calls, styleReads } = await count(() => frames(10));
  expect({ callbacks, calls, styleReads }).to.eql({ callbacks: 0, calls: 0, styleReads: 0 });
}
