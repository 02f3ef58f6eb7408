import type { ReactiveController } from '@lit/reactive-element';
import type { Setting } from '../../chain/bind.js';
import type { Parameter, Step } from '../../chain/effect.js';
import { type Definition, onDefinition } from '../../chain/registry.js';
import { definitionsIn, type Resolution, resolveChain } from '../../chain/resolve.js';
import type { Pixels } from '../../sources/scene.js';
import { EFFECT_PROPERTY, isSet, spellings } from '../css/properties.js';
import { type State, STATES } from '../dom/controls.js';
import { scriptsPending } from '../dom/page-scripts.js';
import { perOwner } from '../dom/per-owner.js';
import type { Host } from './host.js';
import { Loads } from './loads.js';
import { ParameterImages } from './parameter-images.js';
import type { Problems } from './problems.js';
import type { StyleReader } from './style-controller.js';

export type StateEffects = Partial<Record<State, string>>;

export interface ChainOptions {
  problems: Problems;
  /** The chains of the states that no attribute sets. */
  defaults(): StateEffects;
  isInControl(): boolean;
  /** The chains that are being played. */
  playing(): readonly string[];
  /** It is stale. With `redefined`, the cause is an effect's definition. */
  onInvalidate(redefined: boolean): void;
}

/** An element's chains as steps. */
interface Resolved {
  /** `effect` and `--fx-effect`. */
  base: readonly Step[];
  byState: ReadonlyMap<State, readonly Step[]>;
  /** By the text that `playEffect()` was given. */
  played: ReadonlyMap<string, readonly Step[]>;
}

const STATE_ATTRIBUTES = STATES.map((state) => `${state}-effect`);

const connected = new Set<ChainController>();

const followDefinitions = perOwner((page: Document) => {
  const invalidateAll = (): void => connected.forEach((chain) => chain.invalidate(true));
  onDefinition(invalidateAll);
  if (scriptsPending()) page.addEventListener('DOMContentLoaded', invalidateAll);
});

function stepsIn({ base, byState }: Resolved, states: readonly State[]): readonly Step[] {
  return states.length ? [...base, ...states.flatMap((state) => byState.get(state) ?? [])] : base;
}

/** Every set of these states that can hold together, each in the order given. */
function combinationsOf(states: readonly State[]): State[][] {
  let sets: State[][] = [[]];
  for (const state of states) sets = [...sets, ...sets.map((set) => [...set, state])];
  const isPossible = (set: State[]): boolean =>
    !set.includes('disabled') || !(set.includes('hover') || set.includes('active'));
  return sets.filter(isPossible);
}

function hasAttribute({ name, parameters }: Definition, attribute: string): boolean {
  return parameters.some((parameter) => `${name}-${parameter.name}` === attribute);
}

/** Resolves an element's chains: `effect`, `--fx-effect`, its states' and those being played. */
export class ChainController implements ReactiveController {
  /** The chain to show. It waits, undefined at first, until all that it needs has loaded. */
  steps?: readonly Step[];
  stale = true;
  /** How many of its images have loaded or failed. */
  settledLoads = 0;
  readonly #host: Host;
  readonly #options: ChainOptions;
  readonly #loads: Loads;
  readonly #images = new ParameterImages();
  #resolved?: Resolved;
  /** `--fx-effect`, as it was last read. */
  #cssChain = '';
  /** The shape of the chains that {@link upcoming} last gave. */
  #upcomingShape = '';

  constructor(host: Host, options: ChainOptions) {
    this.#host = host;
    this.#options = options;
    this.#loads = new Loads(host, () => {
      this.settledLoads++;
      this.invalidate();
    });
    host.addController(this);
  }

  /** It waits for a definition or an image. A stale chain may have them: resolving finds out. */
  get loading(): boolean {
    return this.#loads.pending && !this.stale;
  }

  get images(): ReadonlyMap<string, Pixels | undefined> {
    return this.#images.images;
  }

  /** The steps of each chain that is being played, by its text. */
  get played(): Resolved['played'] | undefined {
    return this.#resolved?.played;
  }

  hostConnected(): void {
    connected.add(this);
    followDefinitions(document);
    // Definitions that came while it was away went unheard.
    this.stale = true;
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  invalidate(redefined = false): void {
    this.stale = true;
    this.#options.onInvalidate(redefined);
  }

  /** Whether an effect that takes the element's attributes has a parameter with this one. */
  claims(attribute: string): boolean {
    return this.#definitions().some((definition) => hasAttribute(definition, attribute));
  }

  /** Finds the chains' problems and starts their loads, for an element that is not being drawn. */
  validate(style: StyleReader): void {
    this.#resolve([], style, false);
  }

  /** Brings {@link steps} up to date, unless they wait for something. */
  update(states: readonly State[], style: StyleReader): void {
    const resolved = this.#resolve(states, style, true);
    this.stale = false;
    if (this.#loads.pending) return;
    this.#resolved = resolved;
    this.steps = stepsIn(resolved, states);
  }

  /** Lets go of the images that neither its chains nor the steps that show need. */
  dropUnusedImages(showing: readonly Step[]): void {
    if (!this.images.size || this.#loads.pending) return;
    const { base, byState, played } = this.#resolved!;
    this.#images.keepOnly([base, showing, ...byState.values(), ...played.values()].flat());
  }

  /** The chain in each combination of states, when its shape or the size is new. */
  upcoming(size: unknown): (readonly Step[])[] {
    const resolved = this.#resolved!;
    const { base, byState } = resolved;
    if (!byState.size || !this.#expectsStates) return [];
    const steps = [base, ...byState.values()].flat();
    const shape = `${size} ${steps.map(({ id, values }) => `${id} ${!values.amount}`)}`;
    if (shape === this.#upcomingShape) return [];
    this.#upcomingShape = shape;
    return combinationsOf([...byState.keys()]).map((set) => stepsIn(resolved, set));
  }

  forgetUpcoming(): void {
    this.#upcomingShape = '';
  }

  /** Outside a control an element seldom has a state, unless the page has set an effect for one. */
  get #expectsStates(): boolean {
    if (this.#options.isInControl()) return true;
    return STATE_ATTRIBUTES.some((name) => this.#host.hasAttribute(name));
  }

  #definitions(): Definition[] {
    return [this.#host.getAttribute('effect') ?? '', this.#cssChain].flatMap(definitionsIn);
  }

  #resolve(states: readonly State[], style: StyleReader, dropUnusedLoads: boolean): Resolved {
    const resolution: Resolution = {
      problems: [],
      arrivals: [],
      patient: scriptsPending(),
      color: (text) => style.color(text),
      compute: (text) => style.compute(text),
    };
    const resolved = this.#resolveChains(states, resolution, style);

    const loads = this.#loads;
    loads.begin(dropUnusedLoads);
    // The images of other states load early, but only those that show are waited for.
    for (const steps of resolved.byState.values()) this.#images.load(steps, loads);
    loads.pending = resolution.arrivals.length > 0;
    this.#images.load(stepsIn(resolved, states), loads);
    for (const steps of resolved.played.values()) this.#images.load(steps, loads);
    loads.end();
    this.#options.problems.set('chain', ...resolution.problems, ...loads.problems);
    return resolved;
  }

  #resolveChains(states: readonly State[], resolution: Resolution, style: StyleReader): Resolved {
    const host = this.#host;
    this.#cssChain = style.get(EFFECT_PROPERTY);
    const settable: Resolution = {
      ...resolution,
      settings: (definition, parameter) => this.#settingsOf(definition, parameter, style),
    };
    const base = [
      ...resolveChain(host.getAttribute('effect') ?? '', 'effect', settable),
      ...resolveChain(this.#cssChain, 'css', settable),
    ];

    const byState = this.#resolveStates(states, resolution);

    const played = new Map<string, Step[]>();
    for (const text of this.#options.playing()) {
      played.set(text, resolveChain(text, 'played', resolution));
    }
    return { base, byState, played };
  }

  #resolveStates(states: readonly State[], resolution: Resolution): Resolved['byState'] {
    const byState = new Map<State, Step[]>();
    if (!states.length && !this.#expectsStates) return byState;
    for (const state of STATES) {
      const text = this.#host.getAttribute(`${state}-effect`) ?? this.#options.defaults()[state];
      const steps = text ? resolveChain(text, state, resolution) : [];
      if (steps.length) byState.set(state, steps);
    }
    return byState;
  }

  /** A parameter's attribute and CSS property, strongest first. */
  #settingsOf(definition: Definition, parameter: Parameter, style: StyleReader): Setting[] {
    const name = `${definition.name}-${parameter.name}`;
    // `a-b-c` belongs to the effect `a-b`, where that is in the chain beside `a`.
    const isRival = (other: Definition): boolean =>
      other.name.length > definition.name.length && hasAttribute(other, name);
    if (parameter.name.includes('-') && this.#definitions().some(isRival)) return [];

    const settings: Setting[] = [];
    for (const { attribute, property } of spellings(name)) {
      const written = this.#host.getAttribute(attribute);
      // As in HTML, a bare attribute says yes.
      const text = written === '' && parameter.type === 'boolean' ? 'true' : written;
      if (text?.trim()) settings.unshift([attribute, text]);
      const computed = style.get(property);
      if (isSet(property, computed)) settings.push([property, computed]);
    }
    return settings;
  }
}
