import type { Operand } from '../glsl/expression.js';
import type { Token } from '../glsl/tokens.js';
import type { Edits } from './edits.js';
import type { Scopes } from './scopes.js';

/** What an engine's shader must know of its samplers. */
export interface SamplerRules {
  /** The uniforms that hold the picture. */
  pictures: ReadonlySet<string>;
  /** A read of the picture gives black where it is transparent. */
  hidesFill: boolean;
}

/** The functions of samplers.glsl, by the built-in that each stands for. */
const STAND_INS = new Map([
  ['textureSize', 'fxTextureSize'],
  ['texelFetch', 'fxTexelFetch'],
  ['textureLod', 'fxTextureLod'],
  ['texture2DLod', 'fxTextureLod'],
  ['texture2DLodEXT', 'fxTextureLod'],
]);

/**
 * Makes reads of the picture differ from those of an image parameter. GLSL cannot compare samplers,
 * so each sampler that a function takes is followed by a `bool` that says which it is.
 */
export class Samplers {
  readonly #rules: SamplerRules;
  readonly #scopes: Scopes;
  readonly #edits: Edits;

  constructor(rules: SamplerRules, scopes: Scopes, edits: Edits) {
    this.#rules = rules;
    this.#scopes = scopes;
    this.#edits = edits;
  }

  /** Declares the `bool` after a function's parameter, which ends with this token. Gives its name. */
  addFlag(last: Token, position: number): string {
    const name = `fxIsPicture${position}`;
    this.#edits.append(last, `, bool ${name}`);
    return name;
  }

  /** Passes the `bool` after an argument. */
  passFlag(sampler: Operand<unknown>): void {
    this.#edits.append(sampler.last, `, ${this.#isPicture(sampler)}`);
  }

  /** Adapts the call of a built-in whose first argument is a sampler. */
  adaptCall(callee: Token, [sampler, , bias]: Operand<unknown>[], close: Token): void {
    const edits = this.#edits;
    const standIn = STAND_INS.get(callee.text);
    if (standIn) {
      edits.replace(callee, standIn);
      this.passFlag(sampler);
    } else if (bias && /^texture(2D)?$/.test(callee.text)) {
      edits.wrap(bias.first, bias.last, 'fxBias');
    }
    if (!this.#rules.hidesFill || callee.text === 'textureSize') return;
    edits.append(close, `, ${this.#isPicture(sampler)}`);
    edits.wrap(callee, close, 'fxUnfilled');
  }

  #isPicture({ first: { text } }: Operand<unknown>): string {
    return this.#scopes.find(text)?.flag ?? `${this.#rules.pictures.has(text)}`;
  }
}
