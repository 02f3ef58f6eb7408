/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import { css, ReactiveElement } from '@lit/reactive-element';
import { AMOUNT } from '../../chain/effect.js';
import type { Shader, Standalone } from '../../chain/picture.js';
import { addCustom, awaitDefinition } from '../../chain/registry.js';
import { toEffect, type Code } from '../../dialects/index.js';
import { effectName } from '../../dialects/name.js';
import { MAX_SOURCE } from '../../dialects/source.js';
import { renderer } from '../../renderer/display/renderer.js';
import { reflect, type Settable, upgradeProperties } from '../attributes/reflect.js';
import { attributeNames, type PropertyTable } from '../attributes/table.js';
import { NUMERIC, TEXT } from '../attributes/types.js';
import { Problems } from '../controllers/problems.js';
import { announce } from '../dom/events.js';

/** A change of any of them defines the effect anew. */
const ATTRIBUTES: PropertyTable = {
  name: { name: 'name', type: TEXT },
  src: { name: 'src', type: TEXT },
  vertex: { name: 'vertex', type: TEXT },
  padding: { name: 'padding', type: NUMERIC },
};

/** Stops reading once a file is past the limit. */
async function download(url: string, signal: AbortSignal): Promise<Code> {
  // A long URL's end says more than its start.
  const file = `"${url.length > 120 ? `…${url.slice(-120)}` : url}"`;
  let [glsl, cure] = ['', 'Check its URL, and that its server allows CORS'];
  try {
    const response = await fetch(url, { signal });
    cure = `The server answered ${response.status}. Check its URL`;
    if (!response.ok) throw response;
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk; glsl.length <= MAX_SOURCE && (chunk = (await reader?.read())?.value);)
      glsl += chunk;
    void reader?.cancel();
  } catch {
    throw new Error(`Could not load ${file}. ${cure}.`);
  }
  return [glsl, file];
}

/** Whether the parser may have more to put in the element. */
function isOpen(node: Node | null): boolean {
  while (node && !node.nextSibling) node = node.parentNode;
  return !node && document.readyState === 'loading';
}

/**
 * Defines an effect from GLSL: ours, cocos2d-x, Shadertoy or gl-transitions. The shader is in the file at `src`, or in a
 * child `<script type="x-shader/x-fragment">`. Each property mirrors its attribute, and is `null` while that is absent.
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

  /** The text of a stage's script, without the rest of the line of its tag. A fragment shader may also be bare text. */
  #inline(vertex: boolean): string | undefined {
    const scripts = [...this.querySelectorAll('script')];
    const holder =
      scripts.find(({ type }) => /vert/i.test(type) === vertex) ??
      (vertex || scripts.length ? undefined : this);
    return holder?.textContent.replace(/^[ \t]*\n/, '');
  }

  #refresh(): void {
    if (!this.isConnected) return;
    const inputs = JSON.stringify([
      this.name,
      this.padding,
      this.src || this.#inline(false),
      this.vertex || this.#inline(true),
    ]);
    if (inputs === this.#inputs) return;
    this.#inputs = inputs;
    this.#latest?.abort();
    const { signal } = (this.#latest = new AbortController());
    const defined = this.#define(signal);
    awaitDefinition(`${this.name}`.trim().toLowerCase(), defined);
    void defined
      .then((shader) => renderer().check(shader, {}))
      .catch((error: Error) => error)
      .then((error) => {
        if (signal.aborted) return;
        this.#problems.set('shader', error?.message);
        if (!error) announce(this, 'fx-load');
      });
  }

  async #define(signal: AbortSignal): Promise<Shader | Standalone> {
    // Changes that are made together count as one.
    await (!this.src &&
      isOpen(this) &&
      new Promise((resolve) =>
        document.addEventListener('readystatechange', resolve, { once: true }),
      ));
    signal.throwIfAborted();
    const name = effectName(this.name);
    const file = `<fx-shader name="${name}">`;
    const inlineVertex = this.#inline(true);
    try {
      const [fragment, vertex] = await Promise.all<
        [Code | Promise<Code>, Code | Promise<Code> | undefined]
      >([
        this.src ? download(this.src, signal) : [this.#inline(false) ?? '', file],
        this.vertex
          ? download(this.vertex, signal)
          : inlineVertex
            ? [inlineVertex, `The vertex shader of ${file}`]
            : undefined,
      ]);
      signal.throwIfAborted();
      const [effect, shader] = toEffect(name, fragment, vertex, this.padding);
      addCustom(effect);
      return shader;
    } catch (error) {
      const problem = (error as Error).message;
      if (!signal.aborted)
        addCustom({ name, description: problem, parameters: [AMOUNT], chain: '', problem });
      throw error;
    }
  }
}

export interface FxShader {
  /** The effect's name. @attr name */
  get name(): string | null;
  set name(value: Settable);
  /** The shader's URL. @attr src */
  get src(): string | null;
  set src(value: Settable);
  /** The URL of a cocos2d-x vertex shader, in place of a child `<script type="x-shader/x-vertex">`. @attr vertex */
  get vertex(): string | null;
  set vertex(value: Settable);
  /** How far the effect paints outside the picture, as a length. @attr padding */
  get padding(): number | string | null;
  set padding(value: Settable);
}
