// `hover-effect` and its kin: the chains that an element adds while its control is in a state.
import type { Step } from '../../../chain/effect.js';
import type { Outcome } from '../../../renderer/display/surface.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { type State, STATES } from '../../dom/states.js';
import { ControlStates } from './control-states.js';

const STATE_ATTRIBUTES = STATES.map((state) => `${state}-effect`);

/** Every set of these states that can hold together, each in the order given. */
function combinationsOf(states: readonly ChainRequest[]): ChainRequest[][] {
  let sets: ChainRequest[][] = [[]];
  for (const state of states) sets = [...sets, ...sets.map((set) => [...set, state])];
  return sets.filter((set) => {
    const has = (state: State): boolean => set.some(({ layer }) => layer === state);
    return !has('disabled') || !(has('hover') || has('active'));
  });
}

class States implements Feature {
  readonly #context: FeatureContext;
  readonly #control: ControlStates;
  /** The shape of the chains that {@link upcoming} last gave. */
  #upcomingShape = '';
  #looksDisabled?: boolean;
  #hasStateEffect = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#control = new ControlStates(context.host, {
      ownControl: context.traits.ownControl,
      followsFocusWithin: context.traits.followsFocusWithin,
      onChange: () => context.redraw(),
    });
    this.#readAttributes();
    this.nearChanged();
    context.invalidate('chain');
  }

  get chains(): ChainRequest[] {
    const { states, enclosed } = this.#control;
    if (!states.length && !this.#expectsStates) return [];
    return STATES.flatMap((state) => {
      const fallback = enclosed ? undefined : this.#context.traits.stateEffects[state];
      const text = this.#context.host.getAttribute(`${state}-effect`) ?? fallback;
      return text
        ? { text, layer: state, use: states.includes(state) ? 'applied' : 'standby' }
        : [];
    });
  }

  hostDisconnected(): void {
    this.#control.unobserve();
  }

  attributeChanged(name: string): void {
    if (name === 'disabled' || STATE_ATTRIBUTES.includes(name)) this.#readAttributes();
  }

  nearChanged(): void {
    if (this.#context.near) this.#control.observe();
    else this.#control.unobserve();
    this.#upcomingShape = '';
  }

  measure(): void {
    this.#control.invalidate();
  }

  refresh(): boolean {
    return this.#control.update();
  }

  /** The chain in each combination of states, when its shape or the size is new. */
  upcoming(): (readonly Step[])[] {
    if (!this.#expectsStates) return [];
    const context = this.#context;
    const stepsOf = (chain: ChainRequest): readonly Step[] => context.stepsOf(chain);
    const chains = this.chains.filter((chain) => stepsOf(chain).length);
    if (!chains.length) return [];

    const base = context.steps!.filter(({ layer }) => !STATES.includes(layer as State));
    const steps = [...base, ...chains.flatMap(stepsOf)];
    const shape = `${context.box?.pixels} ${steps.map(({ id, values }) => `${id} ${!values.amount}`)}`;
    if (shape === this.#upcomingShape) return [];
    this.#upcomingShape = shape;
    return combinationsOf(chains).map((set) => [...base, ...set.flatMap(stepsOf)]);
  }

  /** In the fallback no effect can gray a disabled element, so base.css does. */
  presented(outcome?: Outcome): void {
    if (!outcome) return;
    const { steps = [], container } = this.#context;
    const looksDisabled = !!outcome.fallback && steps.some(({ layer }) => layer === 'disabled');
    if (looksDisabled === this.#looksDisabled) return;
    this.#looksDisabled = looksDisabled;
    container.classList.toggle('plain-disabled', looksDisabled);
  }

  /** Outside a control an element seldom has a state, unless the page has set an effect for one. */
  get #expectsStates(): boolean {
    return !!this.#control.control || this.#hasStateEffect;
  }

  #readAttributes(): void {
    this.#hasStateEffect = STATE_ATTRIBUTES.some((name) => this.#context.host.hasAttribute(name));
    this.#control.invalidate();
  }
}

export default {
  name: 'states',
  create: (context) => new States(context),
} satisfies FeatureDefinition;
