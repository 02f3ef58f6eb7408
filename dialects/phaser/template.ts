import { derivedSource, type Source } from '../glsl/source.js';
import { refuseTemplate } from '../port/template.js';

/** What a `MultiPipeline` fills in, for a batch of one texture. */
const GAPS: [gap: RegExp, glsl: string][] = [
  [/%count%/gi, '1'],
  [/%forloop%/gi, 'texture = texture2D(uMainSampler, outTexCoord);'],
  // That one texture needs no array.
  [/\buMainSampler ?\[ ?\w{1,64} ?]/g, 'uMainSampler'],
];

/** Whether a file is the template of a `MultiPipeline`, or has been made from one. */
export function isTemplate({ tokens }: Source): boolean {
  return tokens.some(({ text }, i) => text === 'uMainSampler' && tokens[i + 1]?.text === '[');
}

/** A file with the gaps that Phaser fills. It refuses one that has others. */
export function filledIn(source: Source): Source {
  const glsl = GAPS.reduce((text, [gap, filling]) => text.replace(gap, filling), source.glsl);
  const filled = derivedSource({ ...source, glsl }, source.lines);
  refuseTemplate(filled);
  return filled;
}
