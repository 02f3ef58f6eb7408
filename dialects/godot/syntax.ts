import { refuseAt } from '../glsl/refusal.js';
import type { Source } from '../glsl/source.js';
import { isName, type Token } from '../glsl/tokens.js';
import { refuseNeed } from '../port/index.js';
import { sourceOf } from '../port/preprocess.js';
import { statementsOf } from '../port/statements.js';
import type { Hints } from './hints.js';

/** A Godot shader, with what GLSL has no syntax for taken out of its code. */
export interface GodotShader {
  source: Source;
  renderModes: Set<string>;
  /** By the uniform's name. */
  hints: Map<string, Hints>;
}

/** Statements that run on, where a `;` is missing, must not take the next one with them. */
function checkSetting(tokens: Token[]): void {
  const stray = tokens.find(({ text }, i) => i > 1 && isName(text) && isName(tokens[i - 1].text));
  if (stray) refuseAt(tokens[0], 'A ";" is missing after this.');
}

function checkType([keyword, type]: Token[]): void {
  if (type?.text === 'canvas_item') return;
  refuseAt(keyword, `This is a Godot ${type?.text} shader. Only canvas_item runs on a sprite.`);
}

function checkRenderMode(mode: Token): void {
  if (mode.text === 'light_only') refuseNeed(mode, 'a light');
  if (/^blend_(add|sub|mul)$/.test(mode.text)) refuseNeed(mode, 'the scene behind it');
}

/** Takes the hints out of a uniform's declaration, and the `global` or `instance` before it. */
function readUniform(tokens: Token[], allHints: Map<string, Hints>): Token[] {
  const start = tokens.findIndex(({ text }) => text === 'uniform');
  const colon = tokens.findIndex(({ text, depth }) => !depth && (text === ':' || text === '='));
  if (tokens[colon]?.text !== ':') return tokens.slice(start);

  const declaration = tokens.slice(start, colon);
  const name = declaration.findLast(({ text, depth }) => !depth && isName(text))!.text;
  const hints: Hints = new Map();
  let end = colon;
  do {
    const hint = tokens[end + 1] ?? tokens[end];
    const args: Token[] = [];
    end += 2;
    if (tokens[end]?.text === '(') {
      for (end++; tokens[end]?.depth; end++) args.push(tokens[end]);
      end++;
    }
    hints.set(hint.text, args);
  } while (tokens[end]?.text === ',');
  allHints.set(name, hints);
  return [...declaration, ...tokens.slice(end)];
}

/** `varying flat` is `flat varying`. One that only `fragment()` sets, for `light()`, is a variable. */
function readVarying([varying, ...rest]: Token[], setByVertex: Set<string>): Token[] {
  const interpolation = /^(flat|smooth)$/.test(rest[0]?.text) ? rest.splice(0, 1) : [];
  const name = rest.findLast(({ text, depth }) => !depth && isName(text))?.text ?? '';
  return setByVertex.has(name) ? [...interpolation, varying, ...rest] : rest;
}

/** Reads preprocessed code. */
export function readGodot(source: Source): GodotShader {
  const statements = statementsOf(source);
  const vertex = statements.find(({ defines }) => defines === 'vertex')?.tokens ?? [];
  const setByVertex = new Set(vertex.map(({ text }) => text));
  const renderModes = new Set<string>();
  const hints = new Map<string, Hints>();

  const toGlsl = (tokens: Token[]): Token[] => {
    const [first, second] = tokens.map(({ text }) => text);
    if (first === 'uniform' || (second === 'uniform' && /^(global|instance)$/.test(first))) {
      return readUniform(tokens, hints);
    }
    if (first === 'varying') return readVarying(tokens, setByVertex);
    if (!/^(shader_type|render_mode|group_uniforms)$/.test(first)) return tokens;

    checkSetting(tokens);
    if (first === 'shader_type') checkType(tokens);
    for (const mode of first === 'render_mode' ? tokens : []) {
      checkRenderMode(mode);
      renderModes.add(mode.text);
    }
    return [];
  };
  const tokens = statements.flatMap((statement) => toGlsl(statement.tokens));
  return { source: sourceOf(source, tokens), renderModes, hints };
}
