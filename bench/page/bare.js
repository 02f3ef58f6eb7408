// The least that WebGL can do for a scene: no layout, no states, no recovery.
import { addStill } from './elements.js';

export const HUE = `vec4 c = texture(image, uv);
  vec3 axis = vec3(0.57735);
  color = vec4(c.rgb * turn.x + cross(axis, c.rgb) * turn.y + axis * dot(axis, c.rgb) * (1.0 - turn.x), c.a);`;

/** Cel as its formula reads: five boxes of 25 reads. */
export const DIRECT_CEL = `vec2 texel = 1.0 / vec2(textureSize(image, 0));
  vec4 box = vec4(0), up = box, down = box, left = box, right = box;
  for (int y = -2; y <= 2; y++) for (int x = -2; x <= 2; x++) {
    vec2 at = uv + vec2(x, y) * texel;
    box += texture(image, at);
    up += texture(image, at - vec2(0, texel.y));
    down += texture(image, at + vec2(0, texel.y));
    left += texture(image, at - vec2(texel.x, 0));
    right += texture(image, at + vec2(texel.x, 0));
  }
  float slope = length(abs(down - up) + abs(right - left)) / 50.0;
  color = vec4(slope > 0.05 ? vec3(0) : floor(7.0 * box.rgb / 25.0 * (0.8 + 0.2 * turn.x)) / 7.0, 1);`;

/** Gives a function that draws the image into the viewport, with an angle. */
function start(gl, image, body) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [
      gl.VERTEX_SHADER,
      'out vec2 uv; void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(uv.x * 2. - 1., 1. - uv.y * 2., 0, 1); }',
    ],
    [
      gl.FRAGMENT_SHADER,
      `precision highp float; uniform sampler2D image; uniform vec2 turn; in vec2 uv; out vec4 color; void main() { ${body} }`,
    ],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  const turn = gl.getUniformLocation(program, 'turn');
  return (angle) => {
    gl.uniform2f(turn, Math.cos(angle), Math.sin(angle));
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  };
}

const canvasOf = ({ width, height }) =>
  Object.assign(document.createElement('canvas'), { width, height });
const contextOf = (canvas) => canvas.getContext('webgl2', { antialias: false, depth: false });

/** One WebGL canvas on the page. */
export const bareCanvas = (body, angleAt) => (image) => {
  const draw = start(contextOf(document.body.appendChild(canvasOf(image))), image, body);
  return (t) => draw(angleAt(t, 0));
};

/** Gives a function that draws a sprite for each angle into an atlas, takes that out once, and copies each to its 2D context. */
function atlasOf(image) {
  const { width: size } = image;
  const gl = contextOf(new OffscreenCanvas(1, 1)) ?? contextOf(canvasOf(image));
  const draw = start(gl, image, HUE);
  return (contexts, angleOf) => {
    const columns = Math.ceil(Math.sqrt(contexts.length));
    const [width, height] = [columns * size, Math.ceil(contexts.length / columns) * size];
    if (gl.canvas.width !== width || gl.canvas.height !== height)
      Object.assign(gl.canvas, { width, height });
    contexts.forEach((_, i) => {
      gl.viewport((i % columns) * size, height - (Math.floor(i / columns) + 1) * size, size, size);
      draw(angleOf(i));
    });
    const bitmap = gl.canvas.transferToImageBitmap?.();
    contexts.forEach((context, i) => {
      context.clearRect(0, 0, size, size);
      context.drawImage(
        bitmap ?? gl.canvas,
        (i % columns) * size,
        Math.floor(i / columns) * size,
        size,
        size,
        0,
        0,
        size,
        size,
      );
    });
    bitmap?.close();
  };
}

/** A canvas for each sprite. */
export const bareAtlas = (angleAt) => (image, count) => {
  const draw = atlasOf(image);
  const contexts = Array.from({ length: count }, () =>
    document.body.appendChild(canvasOf(image)).getContext('2d'),
  );
  return (t) => draw(contexts, (i) => angleAt(t, i));
};

/** For still scenes: the least that a custom element can be. It has a shadow root, and a canvas once it is in view. */
export const bareElements = () => {
  const style = new CSSStyleSheet();
  style.replaceSync(
    ':host { display: inline-block; width: 64px; height: 64px } canvas { display: block }',
  );
  let observer;
  customElements.define(
    'bare-sprite',
    class extends HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [style];
        observer.observe(this);
      }
    },
  );
  return (image, count, visible) => {
    let draw;
    observer = new IntersectionObserver((entries) => {
      const near = entries
        .filter(({ isIntersecting }) => isIntersecting)
        .map(({ target }) => target);
      for (const element of near) observer.unobserve(element);
      const contexts = near.map(({ shadowRoot }) =>
        shadowRoot.appendChild(canvasOf(image)).getContext('2d'),
      );
      if (near.length)
        (draw ??= atlasOf(image))(contexts, (i) => near[i].getAttribute('hue-adjust'));
    });
    const elements = addStill('bare-sprite', image, count);
    return {
      shows: () => elements.slice(0, visible).every(({ shadowRoot }) => shadowRoot.firstChild),
    };
  };
};
