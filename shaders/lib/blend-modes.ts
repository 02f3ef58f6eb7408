/** The parameter `mode`, for `fxBlend` of blend-mode.glsl. */
export const BLEND_MODE = {
  type: 'keyword',
  default: 'normal',
  options: [
    'multiply',
    'screen',
    'overlay',
    'hard-light',
    'darken',
    'lighten',
    'difference',
    'add',
    'normal',
    'color',
  ],
} as const;
