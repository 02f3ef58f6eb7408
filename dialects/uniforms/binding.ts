import { AMOUNT, type Parameter, WITHIN } from '../../chain/effect.js';
import type { Alpha, Picture, Uniform, Uniforms } from '../../chain/picture.js';
import { Constants } from '../constants/constants.js';
import { type Global, hasQualifier, isFunction } from '../glsl/declarations.js';
import type { UniformNames } from '../glsl/rewrite.js';
import { shapeOf } from '../glsl/shapes.js';
import type { Source } from '../glsl/source.js';
import { erase, type Token } from '../glsl/tokens.js';
import { padWithZeros } from './arrays.js';
import { defaultOf } from './defaults.js';
import type { Drawing, Given, Givens } from './givens.js';
import { MAX_NUMBERS, toParameter } from './parameters.js';

const MAX_PARAMETERS = 256;

/** The renderer declares and sets these itself. */
const RENDERER_UNIFORM = /^fx(Amount|Size|Density)$/;

/** A uniform that we set. */
export interface Feed {
  /** Its name in the user's code. */
  name: string;
  /** Its key among a pass's uniforms: numbered, so that it is no name of the user's or ours. */
  key: string;
  type: string;
  parameter?: Parameter;
  read?: Given['read'];
}

/** Adds what an engine's own syntax says about a uniform to its parameter. */
export type Refine = (
  parameter: Parameter,
  uniform: { name: string; hasDefault: boolean },
) => Parameter;

export interface BindingOptions {
  givens: Givens;
  /** That of image parameters. */
  alpha: Alpha;
  refine?: Refine;
}

/** A program keeps the elements that a shorter list leaves out, from whichever sprite set them. */
function filledList(type: string): Given['read'] {
  const { size } = shapeOf(type);
  return (_, list: number[]) => padWithZeros(list, MAX_NUMBERS - (MAX_NUMBERS % size));
}

/** Makes parameters of the sources' uniforms, and feeds those of the given names that they use. */
export class Binding implements UniformNames {
  readonly names = new Map<string, string>();
  readonly replaced = new Set<Token>();
  readonly feeds: Feed[] = [];
  /** One line of declarations, for the givens and the samplers. */
  header = '';
  animated = false;
  /** The shader applies the amount itself. */
  appliesAmount: boolean;
  readonly #parameters = new Map<string, Parameter>();
  readonly #sources: Source[];
  readonly #options: BindingOptions;

  constructor(sources: Source[], options: BindingOptions) {
    const { givens } = options;
    this.#sources = sources;
    this.#options = options;
    this.appliesAmount = this.#isUsed('fxAmount');
    const globals = sources.flatMap((source) => source.globals);
    for (const [name, given] of Object.entries(givens)) {
      const declarations = globals.filter((global) => global.name === name);
      this.#addGiven(name, given, declarations);
    }
    for (const source of sources) {
      const constants = new Constants(source);
      for (const global of source.globals) {
        if (!hasQualifier(global, 'uniform') || this.replaced.has(global.token)) continue;
        const isOurs = RENDERER_UNIFORM.test(global.name) || Object.hasOwn(givens, global.name);
        if (isOurs) this.replaced.add(global.token);
        else this.#addUniform(global, constants);
      }
    }
  }

  get parameters(): Parameter[] {
    const common = this.#parameters.has(WITHIN.name) ? [AMOUNT] : [WITHIN, AMOUNT];
    return [...this.#parameters.values(), ...common];
  }

  /** The values for one drawing. `prepare` may replace the picture of an image parameter. */
  uniforms(drawing: Drawing, prepare?: (image: Picture, feed: Feed) => Picture): Uniforms {
    const values = drawing.stage.uniforms;
    const valueOf = (feed: Feed): Uniform => {
      const value = values[feed.parameter?.name ?? ''];
      if (feed.read) return feed.read(drawing, value as never);
      return prepare && feed.type === 'sampler2D' ? prepare(value as Picture, feed) : value;
    };
    return Object.fromEntries(this.feeds.map((feed) => [feed.key, valueOf(feed)]));
  }

  #isUsed(name: string): boolean {
    return this.#sources.some(({ used }) => used.has(name));
  }

  #addGiven(name: string, given: Given, declarations: Global[]): void {
    const { type, read, always } = given;
    // A function or a value of the user's own hides ours.
    const isHidden = declarations.some((global) => global.value || isFunction(global));
    if (!always && (isHidden || !this.#isUsed(name))) return;

    const parameter = given.parameter && { ...toParameter({ name, type })!, ...given.parameter };
    for (const { token } of declarations) this.replaced.add(token);
    this.#addFeed({ name, type, read, parameter });
    this.#declare(name, type);
    this.animated ||= !!given.animated;
  }

  #addUniform(uniform: Global, constants: Constants): void {
    const { name, type } = uniform;
    // Both stages, or both branches of an `#if`, may declare it.
    const isNew = !this.names.has(name);
    const written = isNew ? defaultOf(uniform, constants) : undefined;
    const parameter = isNew && toParameter(uniform, written);
    if (parameter) {
      const hasDefault = written !== undefined;
      // Without a default of 1, the effect's amount would have nothing to multiply.
      if (parameter.name === 'amount' && parameter.type === 'number' && !hasDefault) {
        parameter.default = 1;
      }
      const refined = this.#options.refine?.(parameter, { name, hasDefault }) ?? parameter;
      const read = parameter.type === 'list' ? filledList(type) : undefined;
      this.#addFeed({ name, type, read, parameter: refined });
    }
    // Desktop GLSL lets a uniform have an initialiser; here it is the default.
    erase(uniform.value ?? []);
    if (type === 'sampler2D' && this.names.has(name)) {
      this.replaced.add(uniform.token);
      if (parameter) this.#declare(name, type);
    }
  }

  #addFeed(unkeyed: Omit<Feed, 'key'>): void {
    const feed = { ...unkeyed, key: `fx${this.feeds.length}x` };
    if (feed.parameter?.name === 'amount') this.#scaleByAmount(feed, feed.parameter);
    if (feed.parameter) this.#addParameter(feed.parameter);
    this.names.set(feed.name, `u_${feed.key}`);
    this.feeds.push(feed);
  }

  /** An effect's amount is held between 0 and 1, so it multiplies one that can go further. */
  #scaleByAmount(feed: Feed, parameter: Parameter): void {
    parameter.name = 'full-amount';
    if (parameter.type !== 'number') return;
    feed.read = ({ stage }, value: number) => value * +stage.uniforms.amount;
    this.appliesAmount = true;
  }

  #addParameter(parameter: Parameter): void {
    const { name, type, fitted } = parameter;
    if (type === 'image' && !fitted) parameter.data = this.#options.alpha;
    for (let n = 2; this.#parameters.has(parameter.name); n++) parameter.name = `${name}-${n}`;
    this.#parameters.set(parameter.name, parameter);
    if (this.#parameters.size > MAX_PARAMETERS) {
      const { file } = this.#sources[0];
      throw new Error(`${file} has over ${MAX_PARAMETERS} uniforms. Put some in an array.`);
    }
  }

  #declare(name: string, type: string): void {
    const [, element, length] = /^(\w+)(.*)/.exec(type)!;
    this.header += `uniform ${element} ${this.names.get(name)}${length};`;
  }
}
