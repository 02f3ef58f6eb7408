// A look as an element. The stage, the exports and the three writers all start from this, which is
// why the code that is copied gives the picture that is shown.
import {
  byLayer,
  type Layer,
  LAYERS,
  type Lettering,
  type Look,
  type Picture,
  PICTURE_ATTRIBUTES,
  type Shader,
  SHADER_NAME,
} from '../model/look.js';
import { activeSteps, chainText, type Locate } from './chain.js';

export type Declarations = Readonly<Record<string, string>>;

export interface Tag {
  name: string;
  /** `true` for one without a value. */
  attributes: Readonly<Record<string, string | true>>;
  style?: Declarations;
  text?: string;
  children?: readonly Tag[];
}

export interface Markup {
  /** Without its chains. */
  element: Tag;
  /** Empty for a layer without effects. */
  chains: Readonly<Record<Layer, string>>;
  glide: number;
  /** Present if a chain uses it. */
  shader?: Shader;
}

export const STATES = LAYERS.filter((layer) => layer !== 'effect');

export const BARE_BUTTON: Declarations = { padding: '0', border: '0', background: 'none' };

function spriteTag(picture: Picture, locate: Locate): Tag {
  const attributes: Record<string, string | true> = {};
  for (const name of PICTURE_ATTRIBUTES) {
    const value = picture[name];
    if (value === undefined) continue;
    if (name === 'src' || name === 'sheet') attributes[name] = locate(value) ?? '';
    else attributes[name] = name === 'pixelated' || value;
  }
  return { name: 'fx-sprite', attributes };
}

function textTag({ content, font, size, bold, color }: Lettering): Tag {
  const style = { font: `${bold ? 'bold ' : ''}${size}px ${font}`, color, 'white-space': 'pre' };
  return { name: 'fx-text', attributes: {}, style, text: content };
}

export function markupOf(look: Look, locate: Locate): Markup {
  const steps = activeSteps(Object.values(look.chains).flat(), look);
  return {
    element: look.subject === 'text' ? textTag(look.text) : spriteTag(look.picture, locate),
    chains: byLayer((layer) => chainText(look.chains[layer], look, locate)),
    glide: look.glide,
    shader: steps.some(({ name }) => name === SHADER_NAME) ? look.shader : undefined,
  };
}

export function withAttributes(tag: Tag, attributes: Tag['attributes']): Tag {
  return { ...tag, attributes: { ...tag.attributes, ...attributes } };
}

/** States follow a control, and only a checkbox is checked without a script. */
export function controlOf({ chains }: Markup): 'button' | 'checkbox' | undefined {
  if (chains.checked) return 'checkbox';
  return STATES.some((state) => chains[state]) ? 'button' : undefined;
}

export function glideAttribute(markup: Markup): Tag['attributes'] {
  return controlOf(markup) && markup.glide ? { 'effect-duration': `${markup.glide}ms` } : {};
}

/** The element with its chains as attributes. */
export function withChains(markup: Markup): Tag {
  const chains = LAYERS.filter((layer) => markup.chains[layer]).map((layer) => [
    layer === 'effect' ? layer : `${layer}-effect`,
    markup.chains[layer],
  ]);
  const attributes = { ...Object.fromEntries(chains), ...glideAttribute(markup) };
  return withAttributes(markup.element, attributes);
}

/** The element held in one state. */
export function posed({ element, chains }: Markup, layer: Layer): Tag {
  const effect = layer === 'effect' ? chains.effect : `${chains.effect} ${chains[layer]}`;
  return withAttributes(element, { effect });
}

/** The element within its control, if it needs one. */
export function inControl(element: Tag, markup: Markup): Tag {
  const control = controlOf(markup);
  if (control === 'checkbox') {
    const input = { name: 'input', attributes: { type: 'checkbox' } };
    return { name: 'label', attributes: {}, children: [input, element] };
  }
  if (!control) return element;
  return {
    name: 'button',
    attributes: { type: 'button' },
    style: BARE_BUTTON,
    children: [element],
  };
}

export function styleText(style: Declarations): string {
  return Object.entries(style)
    .map(([property, value]) => `${property}: ${value}`)
    .join('; ');
}

/** A file's URL in the user's project, where it lies beside the page. It is safe in `url()`. */
export function projectUrl(fileName: string): string {
  const percentEncoded = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;
  return encodeURIComponent(fileName.toWellFormed()).replace(/[()'*!]/g, percentEncoded);
}
