import { type Shader, SHADER_NAME } from '../model/look.js';
import { inControl, type Markup, styleText, type Tag, withChains } from './markup.js';
import { indent, type Syntax, writeTag } from './write-tag.js';

const SCRIPT =
  '<script type="module" src="node_modules/fx-elements/dist/fx-elements.min.js"></script>';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Line breaks too, which indenting would otherwise add spaces to. */
function escape(text: string): string {
  return text.replace(
    /[&<>"\n\r\u2028\u2029]/g,
    (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
  );
}

const HTML: Syntax = {
  value: (text) => `"${escape(text)}"`,
  style: (style) => `"${escape(styleText(style))}"`,
  text: escape,
  empty: (name) => (name === 'input' ? '>' : `></${name}>`),
};

function writeShader({ glsl, padding }: Shader): string {
  // In GLSL these can only be in a comment, where a space does no harm.
  const body = indent(glsl.trimEnd().replace(/<(?=\/script|!--)/gi, '< '), 4);
  return [
    `<fx-shader name="${SHADER_NAME}"${padding ? ` padding="${padding}"` : ''}>`,
    '  <script type="x-shader/x-fragment">',
    body,
    '  </script>',
    '</fx-shader>',
  ].join('\n');
}

/** All that a page needs, once the package is installed. */
export function writeHtml(markup: Markup, element: Tag = withChains(markup)): string {
  const shader = markup.shader ? [writeShader(markup.shader)] : [];
  return [SCRIPT, ...shader, writeTag(inControl(element, markup), HTML)].join('\n\n');
}
