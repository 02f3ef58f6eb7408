import { type Shader, SHADER_NAME } from '../model/look.js';
import { type Declarations, inControl, type Markup, withChains } from './markup.js';
import { indent, type Syntax, writeTag } from './write-tag.js';

/** Text that JSX takes as it stands: no entity, brace or tag, and no space that it would trim. */
const LITERAL = /^([^\s"&<>{}]+( [^\s"&<>{}]+)*)?$/;

function expression(text: string): string {
  const escapeBreak = (character: string): string => `\\u${character.charCodeAt(0).toString(16)}`;
  return `{${JSON.stringify(text).replace(/[\u2028\u2029]/g, escapeBreak)}}`;
}

function styleObject(style: Declarations): string {
  const entries = Object.entries(style).map(([property, value]) => {
    const key = property.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    return `${key}: '${value}'`;
  });
  return `{{ ${entries.join(', ')} }}`;
}

const JSX: Syntax = {
  value: (text) => (LITERAL.test(text) ? `"${text}"` : expression(text)),
  style: styleObject,
  text: (text) => (LITERAL.test(text) ? text : expression(text)),
  empty: () => ' />',
};

function writeImport(shader?: Shader): string {
  if (!shader) return "import 'fx-elements';";
  return [
    "import { defineEffect } from 'fx-elements';",
    '',
    `defineEffect('${SHADER_NAME}', {`,
    ...(shader.padding ? [`  padding: ${shader.padding},`] : []),
    `  glsl: \`${shader.glsl.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\`,`,
    '});',
  ].join('\n');
}

/** A React component. */
export function writeJsx(markup: Markup): string {
  const tag = writeTag(inControl(withChains(markup), markup), JSX);
  return [
    writeImport(markup.shader),
    '',
    'export function Look() {',
    '  return (',
    indent(tag, 4),
    '  );',
    '}',
  ].join('\n');
}
