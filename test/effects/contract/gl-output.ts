// Looks at what shaders write, which a 2D canvas cannot show: it holds no colour above alpha, and a
// NaN has by then become whatever this GPU makes of it. Import this before anything is drawn.
const { prototype } = WebGL2RenderingContext;
const { shaderSource, drawArrays } = prototype;

/** The bytes that a fragment writes in place of its colour, once it has met a NaN. */
const NAN_MARK = [251, 3, 247, 1];

/** By its bits: compilers may fold `isnan()` away. */
const NAN_WATCH = `
bool sawNan = false;
void watchNan(highp vec4 value) {
  sawNan = sawNan || any(greaterThan(floatBitsToUint(value) & 0x7fffffffu, uvec4(0x7f800000u)));
}
`;

/** Watches each shader's result before it is clamped, each place that is read, and the output. */
function watched(source: string) {
  if (!source.includes('fxOut')) return source;
  const body = source
    .replace(/^#version.*\n/, `$&${NAN_WATCH}`)
    .replace(/vec4 fxHold\(vec4 (\w+)\)\s*\{/, '$& watchNan($1);')
    .replace(/vec4 (?:fxSource|\w+_at)\(vec2 (\w+)\)\s*\{/g, '$& watchNan($1.xyxy);')
    .replace('void main()', 'void unwatchedMain()');
  return `${body}
void main() {
  unwatchedMain();
  watchNan(fxOut);
  if (sawNan) fxOut = vec4(${NAN_MARK}) / 255.;
}`;
}

/** What is wrong with the pixels that have just been drawn. */
function* faultsOfDraw(gl: WebGL2RenderingContext) {
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
  const bytes = new Uint8Array(width * height * 4);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  // Earlier passes may hold data, such as distances, in place of colours.
  const isLastPass = !gl.getParameter(gl.FRAMEBUFFER_BINDING);
  for (let i = 0; i < bytes.length; i += 4) {
    if (NAN_MARK.every((byte, c) => bytes[i + c] === byte)) yield 'NaN';
    else if (isLastPass && Math.max(bytes[i], bytes[i + 1], bytes[i + 2]) > bytes[i + 3])
      yield 'colour above alpha';
  }
}

prototype.shaderSource = function (shader, source) {
  shaderSource.call(this, shader, watched(source));
};

/** The kinds of invalid pixel that are written, in any pass, during `action`. */
export async function faultsIn(action: () => unknown) {
  const faults = new Set<string>();
  let draws = 0;
  prototype.drawArrays = function (...args) {
    drawArrays.apply(this, args);
    draws++;
    for (const fault of faultsOfDraw(this)) faults.add(fault);
  };
  try {
    await action();
  } finally {
    prototype.drawArrays = drawArrays;
  }
  return draws > 0 ? [...faults] : ['nothing was drawn'];
}
