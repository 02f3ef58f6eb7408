import { hasQualifier } from '../glsl/declarations.js';
import { USER_MAIN, withUserSpelling } from '../glsl/rewrite.js';
import type { Source } from '../glsl/source.js';
import { erase, type Token } from '../glsl/tokens.js';

/** What an attribute of a quad holds. */
export type AttributeRole = 'position' | 'uv' | 'color' | 'other';

/** Engines bind attributes by name, and their names are alike. */
export function attributeRole(name: string): AttributeRole {
  if (/pos/i.test(name)) return 'position';
  if (/coord|uv/i.test(name)) return 'uv';
  return /colou?r/i.test(name) ? 'color' : 'other';
}

/** Erases these qualifiers, and the brackets that follow a `layout` among them. */
function eraseQualifiers(tokens: Token[], qualifiers: Set<Token>): void {
  let inLayout = false;
  for (const token of tokens) {
    const isBracketed = token.depth || token.text === '(' || token.text === ')';
    if (!isBracketed) inLayout = qualifiers.has(token) && token.text === 'layout';
    if (inLayout || qualifiers.has(token)) erase([token]);
  }
}

/** The GLSL of attributes, each a `vec4` made from `fxCorner`: by role, or by name. */
export type AttributeValues = Partial<Record<string, string>>;

/** Makes a vertex shader's attributes plain variables, and gives the statements that fill them. */
export function fillAttributes({ tokens, globals }: Source, given: AttributeValues): string {
  const values: AttributeValues = {
    position: 'vec4(0)',
    uv: 'vec4(fxCorner[0], 1. - fxCorner[1], 0, 1)',
    color: 'vec4(1)',
    other: 'vec4(0, 0, 0, 1)',
    ...given,
  };
  const valueOf = (name: string): string | undefined => {
    const spelt = withUserSpelling(name);
    return Object.hasOwn(given, spelt) ? given[spelt] : values[attributeRole(name)];
  };
  const attributes = globals.filter((global) => hasQualifier(global, 'attribute', 'in'));
  eraseQualifiers(tokens, new Set(attributes.flatMap(({ qualifiers }) => qualifiers)));
  return attributes.map(({ name, type }) => `${name} = ${type}(${valueOf(name)});`).join('');
}

/** Our `main` of a vertex shader: these statements, and then the user's own. */
export function vertexMain(statements: string): string {
  return `attribute vec2 fxCorner; void main() { ${statements} ${USER_MAIN}(); }`;
}
