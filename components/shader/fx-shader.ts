/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import { css, ReactiveElement } from '@lit/reactive-element';
import { awaitDefinition } from '../../chain/registry.js';
import type { Code } from '../../dialects/glsl/source.js';
import { effectName } from '../../dialects/name.js';
import { renderer } from '../../renderer/display/renderer.js';
import { reflect, type Settable, upgradeProperties } from '../attributes/reflect.js';
import { attributeNames, type PropertyTable } from '../attributes/table.js';
import { NUMERIC, TEXT } from '../attributes/types.js';
import { Problems } from '../core/problems.js';
import { announce } from '../dom/events.js';
import { download } from './download.js';
import { installProblem, installShader, type Outcome } from './install.js';

/** A change of any of them defines the effect anew. */
const ATTRIBUTES: PropertyTable = {
  name: { name: 'name', type: TEXT },
  src: { name: 'src', type: TEXT },
  vertex: { name: 'vertex', type: TEXT },
  padding: { name: 'padding', type: NUMERIC },
  wrap: { name: 'wrap', type: TEXT },
  dialect: { name: 'dialect', type: TEXT },
};

type StageName = 'fragment' | 'vertex';

/** Whether the parser may have more to put in the element. */
function isOpen(node: Node | null): boolean {
  while (node && !node.nextSibling) node = node.parentNode;
  return !node && document.readyState === 'loading';
}

function parsed(): Promise<unknown> {
  return new Promise((resolve) => {
    document.addEventListener('readystatechange', resolve, { once: true });
  });
}

/**
 * Defines an effect from a shader, in our dialect or another engine's. The shader is in the file at
 * `src`, or in a child `<script type="x-shader/x-fragment">`. Each property mirrors its attribute,
 * and is `null` while that is absent.
 *
 * @tag fx-shader
 * @fires {CustomEvent<null>} fx-load - The shader has compiled.
 * @fires {CustomEvent<Error>} fx-error - It has not; `detail` is the error.
 */
export class FxShader extends ReactiveElement {
  /** @internal */
  static override styles = css`
    :host {
      display: none;
    }
  `;

  static {
    reflect(this.prototype, ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames(ATTRIBUTES)];
  }

  readonly #problems = new Problems(this);
  /** What the latest definition was made from. */
  #inputs?: string;
  #latest?: AbortController;

  constructor() {
    super();
    new MutationObserver(() => this.#refresh()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  /** The current problem, if there is one. */
  get error(): Error | null {
    return this.#problems.error;
  }

  /** @internal */
  override attributeChangedCallback(): void {
    this.#refresh();
  }

  /** @internal */
  override connectedCallback(): void {
    upgradeProperties(this);
    super.connectedCallback();
    this.#refresh();
  }

  /** The text of a stage's script. A fragment shader may also be bare text. */
  #inlineText(stage: StageName): string | undefined {
    const scripts = [...this.querySelectorAll('script')];
    const isBare = stage === 'fragment' && !scripts.length;
    const holder = isBare
      ? this
      : scripts.find(({ type }) => /vert/i.test(type) === (stage === 'vertex'));
    // Lines count from the one after the script's tag.
    return holder?.textContent.replace(/^[ \t]*\n/, '');
  }

  #refresh(): void {
    if (!this.isConnected) return;
    const inputs = JSON.stringify([
      this.name,
      this.padding,
      this.wrap,
      this.dialect,
      this.src || this.#inlineText('fragment'),
      this.vertex || this.#inlineText('vertex'),
    ]);
    if (inputs === this.#inputs) return;
    this.#inputs = inputs;
    this.#latest?.abort();
    this.#latest = new AbortController();

    const { signal } = this.#latest;
    const report = (outcome: Outcome): void => void this.#report(outcome, signal);
    const defined = this.#define(signal, report).catch(report);
    awaitDefinition(`${this.name}`.trim().toLowerCase(), defined);
  }

  async #define(signal: AbortSignal, report: (outcome: Outcome) => void): Promise<void> {
    // Even without a wait for the parser, changes that are made together count as one.
    await (!this.src && isOpen(this) && parsed());
    signal.throwIfAborted();
    const name = effectName(this.name);
    try {
      const [fragment, vertex] = await Promise.all([
        this.#fragmentCode(name, signal),
        this.#vertexCode(name, signal),
      ]);
      signal.throwIfAborted();
      const { padding, wrap, dialect } = this;
      installShader({ name, fragment, vertex, padding, wrap, dialect }, report);
    } catch (error) {
      if (!signal.aborted) installProblem(name, error as Error);
      throw error;
    }
  }

  #fragmentCode(name: string, signal: AbortSignal): Code | Promise<Code> {
    if (this.src) return download(this.src, signal);
    return { glsl: this.#inlineText('fragment') ?? '', file: `<fx-shader name="${name}">` };
  }

  #vertexCode(name: string, signal: AbortSignal): Code | Promise<Code> | undefined {
    if (this.vertex) return download(this.vertex, signal);
    const glsl = this.#inlineText('vertex');
    return glsl ? { glsl, file: `The vertex shader of <fx-shader name="${name}">` } : undefined;
  }

  /** Compiles a shader that has been defined, so that its errors show without a sprite. */
  async #report(outcome: Outcome, signal: AbortSignal): Promise<void> {
    const error = outcome instanceof Error ? outcome : await renderer().check(outcome, {});
    if (signal.aborted) return;
    this.#problems.set('shader', error?.message);
    if (!error) announce(this, 'fx-load');
  }
}

export interface FxShader {
  /** The effect's name. @attr name */
  get name(): string | null;
  set name(value: Settable);
  /** The shader's URL. @attr src */
  get src(): string | null;
  set src(value: Settable);
  /** The URL of its vertex shader, in place of a child `<script type="x-shader/x-vertex">`. @attr vertex */
  get vertex(): string | null;
  set vertex(value: Settable);
  /** How far the effect paints outside the picture, as a length. @attr padding */
  get padding(): number | string | null;
  set padding(value: Settable);
  /** What a read outside the picture gives: `clamp`, `repeat` or `mirror`. @attr wrap */
  get wrap(): string | null;
  set wrap(value: Settable);
  /** The shader's dialect, for a file that does not tell. @attr dialect */
  get dialect(): string | null;
  set dialect(value: Settable);
}
