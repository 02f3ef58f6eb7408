import type { Setting } from '../../chain/bind.js';
import type { Parameter, Step } from '../../chain/effect.js';
import type { Definition } from '../../chain/registry.js';
import { definitionsIn, type Resolution, resolveChain } from '../../chain/resolve.js';
import type { RequestOptions } from '../../sources/request.js';
import type { Masking, Pixels } from '../../sources/scene.js';
import { EFFECT_PROPERTY, isSet, spellings } from '../css/properties.js';
import { scriptsPending } from '../dom/page-scripts.js';
import { perOwner } from '../dom/per-owner.js';
import type { ChainRequest } from './feature.js';
import { Loads } from './loads.js';
import { ParameterImages } from './parameter-images.js';
import type { Problems } from './problems.js';
import type { StyleReader } from './style-controller.js';

export interface ChainOptions {
  problems: Problems;
  request: RequestOptions;
  /** The chains of features. */
  requests(): readonly ChainRequest[];
  /** Whether an attribute of this name is an effect's, and not the element's own. */
  maySetParameter(attribute: string): boolean;
  /** An image has loaded or failed. */
  onLoad(): void;
}

/** An element's chains as steps. */
interface Resolved {
  /** `effect`, `--fx-effect`, and the applied chains of features. */
  applied: readonly Step[];
  requested: readonly (ChainRequest & { steps: readonly Step[] })[];
}

/** The attributes and CSS properties of each parameter. Scripts make a chain resolve in every frame. */
const namesOf = perOwner(
  ({ name, parameters }: Definition) =>
    new Map(parameters.map((parameter) => [parameter, spellings(`${name}-${parameter.name}`)])),
);

function hasAttribute({ name, parameters }: Definition, attribute: string): boolean {
  return parameters.some((parameter) => `${name}-${parameter.name}` === attribute);
}

/** Resolves an element's chains: `effect`, `--fx-effect` and those of its features. */
export class ChainController {
  readonly #host: Element;
  readonly #options: ChainOptions;
  readonly #loads: Loads;
  readonly #images = new ParameterImages();
  #stale = true;
  #loading = false;
  #hasProblems = false;
  /** It stays as it is until all that the next chain needs has loaded. */
  #resolved?: Resolved;
  /** `--fx-effect`, as it was last read. */
  #cssChain = '';

  constructor(host: Element, options: ChainOptions) {
    this.#host = host;
    this.#options = options;
    this.#loads = new Loads(host, options.request, options.onLoad);
  }

  /** The chain to show. */
  get steps(): readonly Step[] | undefined {
    return this.#resolved?.applied;
  }

  /** A chain waits for a definition or an image. */
  get loading(): boolean {
    return this.#loading;
  }

  /** A new controller would find all that this one holds, with no request and no new error. */
  get disposable(): boolean {
    return !this.#loading && !this.#hasProblems && this.#loads.empty;
  }

  get images(): ReadonlyMap<string, Pixels | undefined> {
    return this.#images.images;
  }

  get masking(): Masking | undefined {
    return this.#images.masking;
  }

  stepsOf({ text, layer }: Omit<ChainRequest, 'use'>): readonly Step[] {
    const isIt = (request: ChainRequest): boolean =>
      request.layer === layer && request.text === text;
    return this.#resolved?.requested.find(isIt)?.steps ?? [];
  }

  invalidate(): void {
    this.#stale = true;
    // What was missing may have come: resolving finds out.
    this.#loading = false;
  }

  /** Finds the chains' problems and starts their loads, for an element that is not being drawn. */
  validate(style: StyleReader): void {
    if (this.#stale) this.#resolve(style);
  }

  /** Brings {@link steps} up to date, unless they wait for something. Returns whether they were stale. */
  update(style: StyleReader): boolean {
    if (!this.#stale) return false;
    const resolved = this.#resolve(style);
    this.#loads.dropUnasked();
    this.#stale = false;
    if (!this.#loads.pending) this.#resolved = resolved;
    return true;
  }

  /** Lets go of the images that neither a chain nor the steps that show need. */
  dropUnusedImages(showing: readonly Step[]): void {
    if (!this.images.size || this.#loads.pending) return;
    const { applied, requested } = this.#resolved!;
    this.#images.keepOnly([...applied, ...showing, ...requested.flatMap(({ steps }) => steps)]);
  }

  #resolve(style: StyleReader): Resolved {
    const needed: Resolution = {
      problems: [],
      arrivals: [],
      ignoreUnknown: scriptsPending(),
      color: (text) => style.color(text),
      compute: (text) => style.compute(text),
    };
    const standby: Resolution = { ...needed, arrivals: [] };
    const applied = this.#resolveOwn(needed, style);
    const requested = this.#options.requests().map((request) => {
      const { text, layer, use } = request;
      const steps = resolveChain(text, layer, use === 'standby' ? standby : needed);
      if (use === 'applied') applied.push(...steps);
      return { ...request, steps };
    });

    const loads = this.#loads;
    loads.beginRun();
    for (const { steps } of requested) this.#images.load(steps, loads);
    // Whatever is on standby has begun to load, and is not waited for.
    loads.pending = needed.arrivals.length > 0;
    this.#images.load(applied, loads);
    for (const { steps, use } of requested) if (use === 'played') this.#images.load(steps, loads);

    const problems = [...needed.problems, ...loads.problems];
    this.#options.problems.set('chain', ...problems);
    this.#hasProblems = problems.length > 0;
    this.#loading = loads.pending || standby.arrivals.length > 0;
    return { applied, requested };
  }

  /** `effect` and `--fx-effect`, whose parameters the element's attributes and CSS can set. */
  #resolveOwn(resolution: Resolution, style: StyleReader): Step[] {
    this.#cssChain = style.get(EFFECT_PROPERTY);
    const settable: Resolution = {
      ...resolution,
      settings: (definition, parameter) => this.#settingsOf(definition, parameter, style),
    };
    return [
      ...resolveChain(this.#host.getAttribute('effect') ?? '', 'effect', settable),
      ...resolveChain(this.#cssChain, 'css', settable),
    ];
  }

  /** `a-b-c` belongs to the effect `a-b`, where that is in the chain beside `a`. */
  #belongsToAnother(name: string, definition: Definition): boolean {
    const chains = [this.#host.getAttribute('effect') ?? '', this.#cssChain];
    const isRival = (other: Definition): boolean =>
      other.name.length > definition.name.length && hasAttribute(other, name);
    return chains.flatMap(definitionsIn).some(isRival);
  }

  /** A parameter's attribute and CSS property, strongest first. */
  #settingsOf(definition: Definition, parameter: Parameter, style: StyleReader): Setting[] {
    const names = namesOf(definition).get(parameter)!;
    const mayBeShared = parameter.name.includes('-');
    if (mayBeShared && this.#belongsToAnother(names[0].attribute, definition)) return [];

    const settings: Setting[] = [];
    for (const { attribute, property } of names) {
      const written = this.#host.getAttribute(attribute);
      // As in HTML, a bare attribute says yes.
      const text = written === '' && parameter.type === 'boolean' ? 'true' : written;
      if (text?.trim() && this.#options.maySetParameter(attribute)) {
        settings.unshift([attribute, text]);
      }
      if (!property) continue;
      const computed = style.get(property);
      if (isSet(property, computed)) settings.push([property, computed]);
    }
    return settings;
  }
}
