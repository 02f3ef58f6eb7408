import type { Setting } from '../chain/bind.js';
import type { Parameter, Step } from '../chain/effect.js';
import type { Definition } from '../chain/registry.js';
import { definitionsIn, type Resolution, resolveChain } from '../chain/resolve.js';
import { type Bitmap, NO_CORS } from '../sources/bitmap.js';
import type { CssController } from './css-controller.js';
import { EFFECT_PROPERTY, isSet, spellings } from './css/properties.js';
import type { Host } from './host.js';
import { Loads } from './loads.js';
import { type State, STATES } from './state-controller.js';

export type StateEffects = Partial<Record<State, string>>;

let started = false;

/** Some of the page's scripts have yet to run. While deferred ones do, `readyState` does not tell. */
export function scriptsPending(): boolean {
  started ||=
    document.readyState === 'complete' ||
    !!(performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)
      ?.domContentLoadedEventStart;
  return !started;
}

/** Resolves an element's chains: `effect`, `--fx-effect`, its states' and those that are being played. */
export class ChainController {
  /** The chain to show. It waits, undefined at first, until all that it needs has loaded. */
  steps?: readonly Step[];
  /** The steps of each chain that is being played, by its text. */
  readonly played = new Map<string, readonly Step[]>();
  /** The images of image parameters, by their value. */
  readonly images = new Map<string, Bitmap | undefined>();
  stale = true;
  readonly #host: Host;
  readonly #css: CssController;
  readonly #defaults: StateEffects;
  readonly #loads: Loads;
  #base: readonly Step[] = [];
  #byState: Partial<Record<State, readonly Step[]>> = {};
  #warmed = '';

  constructor(host: Host, css: CssController, defaults: StateEffects) {
    this.#host = host;
    this.#css = css;
    this.#defaults = defaults;
    this.#loads = new Loads(host.element, () => this.change());
  }

  get loading(): boolean {
    return this.#loads.pending;
  }

  change(): void {
    this.stale = true;
    this.#host.element.requestUpdate();
  }

  /** Without `styled`, no style is read and `steps` stays: that only finds problems and starts loads. */
  update(
    states: readonly State[],
    playing: readonly string[],
    styled: boolean,
    gliding: boolean,
  ): void {
    const { element, problems } = this.#host;
    const css = this.#css;
    const loads = this.#loads;
    const texts = [element.getAttribute('effect') ?? '', css.get(EFFECT_PROPERTY, styled)];
    const plain: Resolution = {
      problems: [],
      arrivals: [],
      patient: scriptsPending(),
      color: (text) => css.color(text, styled),
    };
    const settable: Resolution = {
      ...plain,
      settings: (definition, parameter) => this.#settings(definition, parameter, texts, styled),
    };

    const base = [
      ...resolveChain(texts[0], 'effect', settable),
      ...resolveChain(texts[1], 'css', settable),
    ];
    const byState: Partial<Record<State, Step[]>> = {};
    for (const state of STATES) {
      const text = element.getAttribute(`${state}-effect`) ?? this.#defaults[state];
      if (text) byState[state] = resolveChain(text, state, plain);
    }
    this.played.clear();
    for (const text of playing) this.played.set(text, resolveChain(text, 'played', plain));
    const steps = [...base, ...states.flatMap((state) => byState[state] ?? [])];

    loads.begin(styled);
    // Steps that are on their way out still need theirs.
    const leaving = gliding || !styled ? undefined : new Set(this.images.keys());
    // The images of other states load early, but only those that show are waited for.
    this.#loadImages(Object.values(byState).flat(), leaving);
    loads.pending = plain.arrivals.length > 0;
    this.#loadImages([...steps, ...[...this.played.values()].flat()], leaving);
    problems.set('chain', ...plain.problems, ...loads.problems);
    css.dropUnusedColors();
    if (!styled) return;

    this.stale = false;
    if (loads.pending) return;
    for (const url of leaving ?? []) this.images.delete(url);
    this.#base = base;
    this.#byState = byState;
    this.steps = steps;
  }

  /** The chain in each combination of states, whenever its shape is new. A sprite outside any control is seldom disabled. */
  upcoming(enclosed: boolean, shape: unknown): Step[][] {
    const byState = this.#byState;
    const defined = STATES.filter((state) => byState[state]?.length);
    if (!enclosed && !defined.some((state) => this.#host.element.hasAttribute(`${state}-effect`)))
      return [];
    const warmed = `${shape} ${[this.#base, ...Object.values(byState)].flat().map(({ id, values }) => id + !values.amount)}`;
    if (warmed === this.#warmed) return [];
    this.#warmed = warmed;
    return defined
      .reduce<State[][]>((sets, state) => [...sets, ...sets.map((set) => [...set, state])], [[]])
      .filter(
        (set) => !set.includes('disabled') || !(set.includes('hover') || set.includes('active')),
      )
      .map((set) => [...this.#base, ...set.flatMap((state) => byState[state]!)]);
  }

  forgetUpcoming(): void {
    this.#warmed = '';
  }

  #loadImages(steps: readonly Step[], leaving?: Set<string>): void {
    for (const { effect, values } of steps) {
      for (const { name, type } of effect.parameters) {
        const url = type === 'image' && (values[name] as string);
        if (!url) continue;
        const bitmap = this.#loads.image(url);
        if (bitmap?.tainted) this.#loads.problems.push(`Image "${url}" ${NO_CORS}`);
        this.images.set(url, bitmap?.tainted ? undefined : bitmap);
        leaving?.delete(url);
      }
    }
  }

  #settings(
    definition: Definition,
    parameter: Parameter,
    chains: string[],
    styled: boolean,
  ): Setting[] {
    const { element } = this.#host;
    const { name } = definition;
    const attribute = `${name}-${parameter.name}`;
    const claimed =
      parameter.name.includes('-') &&
      chains
        .flatMap(definitionsIn)
        .some(
          (other) =>
            other.name.length > name.length &&
            other.parameters.some((rival) => `${other.name}-${rival.name}` === attribute),
        );
    if (claimed) return [];
    const settings: Setting[] = [];
    for (const [spelling, property] of spellings(attribute)) {
      const written = element.getAttribute(spelling);
      // As in HTML, a bare attribute says yes.
      const text = written === '' && parameter.type === 'boolean' ? 'true' : written;
      if (text?.trim()) settings.unshift([spelling, text]);
      const computed = this.#css.get(property, styled);
      if (isSet(property, computed)) settings.push([property, computed]);
    }
    return settings;
  }
}
