/** The effect that the shader editor defines. */
export const SHADER_NAME = 'my-shader';

export const FIRST_SHADER = `uniform float bands; // = 12
uniform vec3 tone; // = 0.2 0.9 1.0

vec4 fxColor(vec4 color, vec2 uv) {
  float wave = 0.5 + 0.5 * sin(uv.y * bands - fxTime * 3.0);
  color.rgb += tone * wave * 0.5 * color.a;
  return color;
}`;

export function shaderElement(glsl: string): HTMLElement {
  const element = document.createElement('fx-shader');
  element.setAttribute('name', SHADER_NAME);
  element.append(
    Object.assign(document.createElement('script'), {
      type: 'x-shader/x-fragment',
      textContent: glsl,
    }),
  );
  return element;
}

export function shaderMarkup(glsl: string): string {
  // In GLSL, a closing tag can only be in a comment, where a space does no harm.
  const body = glsl.replace(/<(?=\/script|!--)/gi, '< ').replace(/^(?=.)/gm, '    ');
  return `<fx-shader name="${SHADER_NAME}">\n  <script type="x-shader/x-fragment">\n${body}\n  </script>\n</fx-shader>\n`;
}
