import type { Stage } from '../../chain/picture.js';
import { engineOf, unsupported } from '../detect.js';
import type { Files } from '../dialect.js';
import { hasQualifier } from '../glsl/declarations.js';
import type { Source } from '../glsl/source.js';
import { attributeRole } from '../standalone/attributes.js';
import type { Feed } from '../uniforms/binding.js';
import { spread } from '../glsl/shapes.js';

/** The right side of the last assignment to `gl_Position`. */
function placement({ tokens }: Source): string[] {
  const words = tokens.map(({ text }) => text);
  const start = words.findLastIndex((word, i) => word === 'gl_Position' && words[i + 1] === '=');
  return start < 0 ? [] : words.slice(start + 2, words.indexOf(';', start));
}

/** The factors of `gl_Position`, if it is a plain product with the corner's position among them. */
export function positionFactors(vertex: Source): Set<string> {
  const words = new Set(placement(vertex));
  const hasCorner = vertex.globals.some(
    (global) =>
      words.has(global.name) &&
      hasQualifier(global, 'attribute', 'in') &&
      attributeRole(global.name) === 'position',
  );
  const isProduct = !['+', '-', '/'].some((operator) => words.has(operator));
  return hasCorner && isProduct ? words : new Set();
}

function isUnsetMatrix({ type, parameter }: Feed, stage: Stage): boolean {
  if (!parameter || !type.startsWith('mat')) return false;
  return `${stage.uniforms[parameter.name]}` === `${spread(type, 1)}`;
}

/**
 * Another engine's vertex shader expects that engine to set its projection. Left as the identity,
 * it puts the sprite out of sight. A page may set it, so this is known only when drawing.
 */
export function checkProjection(files: Files, factors: Feed[], stage: Stage): void {
  if (!factors.length || !factors.every((feed) => isUnsetMatrix(feed, stage))) return;
  const { file } = files.vertex!;
  const engine = engineOf(files);
  const cause = `${file} places the sprite with ${factors[0].name}, which nothing sets.`;
  const cure = engine && !engine.dialect ? unsupported(file, engine) : 'Use CC_PMatrix instead.';
  throw new Error(`${cause} ${cure}`);
}
