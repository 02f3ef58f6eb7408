import { version } from '../../package.json';
import { renderer } from '../../renderer/display/renderer.js';
import type { Result } from './checks.js';
import { TOLERANCE, urlOf } from './pictures.js';

/** More would make the report too long to paste anywhere. */
const MAX_PICTURES = 8;

export const TOLERANCE_TEXT =
  `At most ${TOLERANCE.share * 100}% of a picture's pixels may be off by more than ` +
  `${TOLERANCE.levels} of 255 levels, and the rest by ${TOLERANCE.mean} on average.`;

function gpuName(): string {
  const gl = renderer().gpu.sharedContext()?.gl;
  if (!gl) return 'no WebGL2, so elements show their plain pictures';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return `${name}, with textures up to ${gl.getParameter(gl.MAX_TEXTURE_SIZE)} pixels`;
}

export function summaryOf(results: readonly Result[]): string {
  const made = results.filter(({ outcome }) => outcome !== 'unused');
  const wrong = made.filter(({ outcome }) => outcome === 'wrong');
  if (!wrong.length) return `All ${made.length} pictures are right.`;
  return `${wrong.length} of ${made.length} pictures ${wrong.length > 1 ? 'differ' : 'differs'}.`;
}

/** As Markdown. `rates` are frames a second, by scene. */
export function writeReport(
  results: readonly Result[],
  rates: ReadonlyMap<string, number>,
): string {
  const wrong = results.filter(({ outcome }) => outcome === 'wrong');
  const unused = results.filter(({ outcome }) => outcome === 'unused');
  const pictured = wrong.filter(({ pictures }) => pictures).slice(0, MAX_PICTURES);
  const sections = [
    [`fx-elements ${version}: ${summaryOf(results)}`],
    [
      `- GPU: ${gpuName()}`,
      `- Browser: ${navigator.userAgent}`,
      `- Screen: ${screen.width} × ${screen.height} at density ${devicePixelRatio}`,
      `- Tolerance: ${TOLERANCE_TEXT}`,
      ...unused.map(({ name }) => `- Not checked, as this browser did not get to it: ${name}`),
      ...[...rates].map(([scene, rate]) => `- ${rate.toFixed(1)} frames a second: ${scene}`),
    ],
    wrong.map(({ name, detail }) => `- Differs: ${name}. ${detail}`),
    pictured.map(({ name, pictures }) => `![${name}, as drawn](${urlOf(pictures!.drawn)})`),
  ];
  return sections
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
