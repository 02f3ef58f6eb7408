/**
 * One shader in each dialect. `code` defines `vec4 shade(sampler2D image, vec2 uv)`, which gets the
 * picture and the dialect's own uv.
 */
export interface TestDialect {
  shader(code: string): string;
  /** That of its images and of its result. */
  alpha: 'straight' | 'premultiplied';
  /** Which of its textures have v 0 at the bottom. */
  bottomUp?: ('picture' | 'images')[];
}

const withMain = (globals: string, picture: string, uv: string) => (code: string) =>
  `${globals}\n${code}\nvoid main() { gl_FragColor = shade(${picture}, ${uv}); }`;

const godot = (header: string) => (code: string) =>
  `shader_type canvas_item; ${header}\n${code}\nvoid fragment() { COLOR = shade(TEXTURE, UV); }`;

const phaser = (header: string) =>
  withMain(
    `${header}\nvarying vec2 outTexCoord; uniform sampler2D uMainSampler;`,
    'uMainSampler',
    'outTexCoord',
  );

export const ENGINES: Record<string, TestDialect> = {
  'Godot 4': { shader: godot(''), alpha: 'straight' },
  'Godot 3': { shader: godot('uniform vec4 unused : hint_color;'), alpha: 'straight' },
  LÖVE: {
    shader: (code) =>
      `${code}\nvec4 effect(vec4 c, Image t, vec2 u, vec2 s) { return shade(t, u); }`,
    alpha: 'straight',
  },
  GameMaker: {
    shader: withMain('varying vec2 v_vTexcoord;', 'gm_BaseTexture', 'v_vTexcoord'),
    alpha: 'straight',
  },
  libGDX: {
    shader: withMain(
      'varying vec2 v_texCoords; uniform sampler2D u_texture;',
      'u_texture',
      'v_texCoords',
    ),
    alpha: 'straight',
  },
  PixiJS: {
    shader: withMain(
      'varying vec2 vTextureCoord; uniform sampler2D uSampler;',
      'uSampler',
      'vTextureCoord',
    ),
    alpha: 'premultiplied',
  },
  'cocos2d-x': {
    shader: withMain('varying vec2 v_texCoord;', 'CC_Texture0', 'v_texCoord'),
    alpha: 'premultiplied',
  },
  "Phaser 3's sprite pipeline": { shader: phaser('varying vec4 outTint;'), alpha: 'premultiplied' },
  "Phaser 3's post pipeline": { shader: phaser(''), alpha: 'premultiplied', bottomUp: ['picture'] },
  'Phaser 4': {
    shader: phaser('#pragma phaserTemplate(shaderName)'),
    alpha: 'premultiplied',
    bottomUp: ['picture', 'images'],
  },
};

/** The dialects that are no engine's. Their `shade` gets the image parameter `map` as its `image`. */
export const OTHERS: Record<string, TestDialect> = {
  ours: {
    shader: (code) => `${code}\nvec4 fxMain(vec2 uv) { return shade(map, uv); }`,
    alpha: 'premultiplied',
  },
  Shadertoy: {
    shader: (code) =>
      `${code}\nvoid mainImage(out vec4 c, vec2 p) { c = shade(map, p / iResolution.xy); }`,
    alpha: 'straight',
    bottomUp: ['picture', 'images'],
  },
  'gl-transitions': {
    shader: (code) => `${code}\nvec4 transition(vec2 uv) { return shade(map, uv); }`,
    alpha: 'straight',
    bottomUp: ['picture', 'images'],
  },
};
