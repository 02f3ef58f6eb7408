import type { ReactiveController } from '@lit/reactive-element';
import { oneOf, parseAttribute, type ParsedType, TIME } from '../attributes/types.js';
import type { Controllers } from '../base/controllers.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Host } from '../controllers/host.js';
import { scriptsPending } from '../dom/page-scripts.js';

type SettingsParts = Pick<Controllers, 'attributes' | 'chain' | 'status'>;

const DEFAULT_DURATION = 400;
const FOLLOW = { ...oneOf('pointer', 'none'), empty: 'pointer' };
const HIT_AREA = oneOf('shape', 'box');

/** The values of the entry's attributes. One that an effect claims counts as absent. */
export class SettingsController implements ReactiveController, Extension {
  follows = false;
  shaped = false;
  duration = DEFAULT_DURATION;
  /** The three chains, as they are written. */
  click = '';
  enter = '';
  swap = '';
  readonly #host: Host;
  readonly #parts: SettingsParts;
  #problems: string[] = [];

  constructor(host: Host, parts: SettingsParts) {
    this.#host = host;
    this.#parts = parts;
    host.addController(this);
  }

  get chains(): string[] {
    return [this.click, this.enter, this.swap].filter(Boolean);
  }

  hostUpdate(): void {
    const before = this.chains.join('\n');
    this.#readValues();
    this.click = this.#text('click-effect')?.trim() ?? '';
    this.enter = this.#text('enter-effect')?.trim() ?? '';
    this.swap = this.#text('swap-effect')?.trim() ?? '';
    if (this.chains.join('\n') !== before) this.#parts.chain.invalidate();
  }

  /** A bad value is told only once the whole chain is known, since it may be an effect's good one. */
  presented(): void {
    const { chain, status } = this.#parts;
    if (chain.loading || scriptsPending()) return;
    if (this.#problems.length) this.#readValues();
    status.problems.set('interaction', ...this.#problems);
  }

  #readValues(): void {
    this.#problems = [];
    this.follows = this.#value('follow', FOLLOW) === 'pointer';
    this.shaped = this.#value('hit-area', HIT_AREA) === 'shape';
    this.duration = this.#value('play-duration', TIME) ?? DEFAULT_DURATION;
  }

  #text(name: string): string | null {
    const isOurs = this.#parts.attributes.unclaimed.some((attribute) => attribute.name === name);
    return isOurs ? this.#host.getAttribute(name) : null;
  }

  #value<Value>(name: string, type: ParsedType<Value>): Value | undefined {
    const { value, problem } = parseAttribute(name, type, this.#text(name));
    if (problem) this.#problems.push(problem);
    return value;
  }
}
