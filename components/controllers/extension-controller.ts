import type { ReactiveController } from '@lit/reactive-element';
import { loadPart } from '../../chain/parts.js';
import { shared } from '../../chain/shared.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Scene } from '../../sources/scene.js';
import type { Attribute } from '../attributes/table.js';
import { whenScriptsHaveRun } from '../dom/page-scripts.js';
import type { Host } from './host.js';
import { Loads } from './loads.js';
import type { Problems } from './problems.js';

/** What an optional entry adds to one element. */
export interface Extension {
  /** The chains that it may play, which are resolved and loaded with the element's own. */
  readonly chains?: readonly string[];
  /** It needs a scene even where none of the element's own effects shows. */
  readonly active?: boolean;
  /** The element's real content must not show before its picture does. */
  readonly concealing?: boolean;
  /** It may read layout and style, but writes neither. */
  amend?(scene: Scene): Scene;
  /** The element's turn with the renderer is over. Without an outcome, nothing was drawn. */
  presented?(outcome?: Outcome): void;
}

export interface ExtensionOptions {
  problems: Problems;
  /** Attributes that are set, among them all that need an entry. */
  attributes(): readonly Attribute[];
  /** Makes an entry's extensions for this element, if that has been imported. */
  create(entry: string): Extension[] | undefined;
}

/** The connected elements that lack an entry. */
const waiting = shared('unextended', () => new Set<Host>());

/** An entry has been imported. */
export function retryExtensions(): void {
  for (const host of waiting) host.requestUpdate();
}

/** Gives an element the extensions that its attributes need, or says which entry is missing. */
export class ExtensionController implements ReactiveController {
  all: readonly Extension[] = [];
  readonly #host: Host;
  readonly #options: ExtensionOptions;
  #entries?: Set<string>;
  #missing: readonly Attribute[] = [];
  #loads?: Loads;

  constructor(host: Host, options: ExtensionOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** An entry that it needs may still come. */
  get loading(): boolean {
    return !!this.#loads?.pending;
  }

  /** An attribute needs an entry that will not come, unless an effect claims it. */
  get lacking(): boolean {
    return this.#missing.length > 0 && !this.loading;
  }

  hostUpdate(): void {
    const attributes = this.#options.attributes();
    this.#missing = attributes.filter(({ entry }) => entry && !this.#attach(entry));
    this.#loads?.begin(false);
    for (const { entry } of this.#missing) this.#load(entry!);
    if (this.#missing.length && this.#host.isConnected) waiting.add(this.#host);
    else waiting.delete(this.#host);
  }

  hostDisconnected(): void {
    waiting.delete(this.#host);
  }

  presented(outcome?: Outcome): void {
    this.#report();
    for (const extension of this.all) extension.presented?.(outcome);
  }

  /** Tells whether the element has the entry's extensions. */
  #attach(entry: string): boolean {
    if (this.#entries?.has(entry)) return true;
    const extensions = this.#options.create(entry);
    if (!extensions) return false;
    this.#entries ??= new Set();
    this.#entries.add(entry);
    this.all = [...this.all, ...extensions];
    return true;
  }

  #load(entry: string): void {
    this.#loads ??= new Loads(this.#host, () => this.#host.requestUpdate());
    this.#loads.get(entry, () => (loadPart(entry) ?? whenScriptsHaveRun()).then(() => true));
  }

  /** Only once the chain has been read, since an effect in it may claim the attribute. */
  #report(): void {
    if (!this.#loads || this.loading) return;
    const { attributes, problems } = this.#options;
    const needy = this.#missing.find((attribute) => attributes().includes(attribute));
    const cure = needy && `For ${needy.name}, import "fx-elements/${needy.entry}".`;
    problems.set('entry', needy && (this.#loads.problems[0] ?? cure));
  }
}
