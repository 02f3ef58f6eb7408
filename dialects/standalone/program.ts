import type { Standalone } from '../../chain/picture.js';
import { explain, firstError } from '../glsl/errors.js';
import { rewrite, USER_MAIN } from '../glsl/rewrite.js';
import { type Source, usesAny } from '../glsl/source.js';
import type { Binding } from '../uniforms/binding.js';
import type { Givens } from '../uniforms/givens.js';
import QUAD from './quad.glsl';

/** One stage: a user's code, and what its host puts around it. Our GLSL is written as ES 1.00. */
export interface StageCode {
  source: Source;
  before?: string;
  /**
   * Holds our `main`, for which the user's own is `fxUserMain`. It is open to the user's macros,
   * so its names start with `fx`.
   */
  after?: string;
  /** Replacements for words of the user's code. */
  words?: Record<string, string>;
}

export interface ProgramCode {
  fragment: StageCode;
  /** Without one, the fragment shader covers the picture and is given `fxUv`. */
  vertex?: StageCode;
  givens: Givens;
  /** The versions of GLSL ES to try. Default: 3.00, then 1.00. */
  versions?: Version[];
}

type Version = 100 | 300;
type Logs = Parameters<Standalone['explain']>[0][number];

/** One stage's whole text, and how many of its lines come before the user's. */
interface Assembled {
  text: string;
  skipped: number;
}

const HEADER =
  'precision highp float;precision highp int;precision highp sampler2D;uniform sampler2D u_source;';

/** Later than the line of any error. */
const NO_ERROR = 1e6;

/** The words of GLSL ES 1.00 that a version spells otherwise. */
function wordsOf(version: Version, varying: 'in' | 'out'): Map<string, string> {
  const modern = {
    attribute: 'in',
    varying,
    gl_FragColor: 'fxOut[0]',
    gl_FragData: 'fxOut',
    texture2D: 'texture',
  };
  return new Map(version === 300 ? Object.entries(modern) : []);
}

function assemble(
  { source, before = '', after = '', words = {} }: Partial<StageCode>,
  kind: 'vertex' | 'fragment',
  version: Version,
  givens: Givens,
  binding: Binding,
): Assembled {
  const versionWords = wordsOf(version, kind === 'vertex' ? 'out' : 'in');
  const ourWord = (word: string): string =>
    (Object.hasOwn(givens, word) ? binding.names : versionWords).get(word) ?? word;
  const ours = (glsl: string): string => glsl.replace(/\w+/g, ourWord);

  const userWords = new Map(versionWords);
  for (const [word, glsl] of Object.entries(words)) userWords.set(word, ours(glsl));
  if (after) userWords.set('main', USER_MAIN);
  const code =
    source &&
    rewrite(source, { uniforms: binding, version, rename: ({ text }) => userWords.get(text) });

  // A file for 3.00 declares its own output.
  const writesFragColor = after || (source && usesAny(source, 'gl_FragColor', 'gl_FragData'));
  const output = kind === 'fragment' && version === 300 && writesFragColor;
  const head = [
    `#version ${version === 300 ? '300 es' : version}`,
    HEADER + binding.header + (output ? 'out vec4 fxOut[1];' : ''),
    ours(before),
  ].join('\n');
  return { text: [head, code, ours(after)].join('\n'), skipped: head.split('\n').length };
}

/** A user's shader as whole programs, one for each version of GLSL ES that it may be in. */
export function toStandalone(code: ProgramCode, binding: Binding): Standalone {
  const { fragment, vertex, givens, versions = [300, 100] } = code;
  const programs = versions.map((version) => ({
    vertex: assemble(vertex ?? { after: QUAD }, 'vertex', version, givens, binding),
    fragment: assemble(fragment, 'fragment', version, givens, binding),
  }));

  const explainLogs = (logs: Logs): string => {
    const [program] = programs;
    if (firstError(logs.fragment, 0)) {
      return explain(logs.fragment, program.fragment.skipped, fragment.source, binding);
    }
    if (vertex && firstError(logs.vertex, 0)) {
      return explain(logs.vertex, program.vertex.skipped, vertex.source, binding);
    }
    const cure = `Each varying must be declared alike in ${vertex?.source.file ?? 'a vertex shader'}.`;
    return `${explain(logs.link, 0, fragment.source, binding)}\n${cure}`;
  };
  return {
    kind: 'standalone',
    programs: programs.map(({ vertex, fragment }) => ({
      vertex: vertex.text,
      fragment: fragment.text,
    })),
    explain: (logs) => explainLogs(furthest(logs)),
  };
}

/** The version that the files were written for is the one whose compiler got further. */
function furthest(attempts: readonly Logs[]): Logs {
  const lineOf = (log: string): number => firstError(log, 0)?.line ?? NO_ERROR;
  const reach = ({ vertex, fragment }: Logs): number => lineOf(vertex) + lineOf(fragment);
  return attempts.reduce((best, logs) => (reach(logs) > reach(best) ? logs : best));
}
