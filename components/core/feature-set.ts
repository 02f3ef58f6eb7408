import { loadPart } from '../../chain/parts.js';
import { shared } from '../../chain/shared.js';
import { Load } from '../../sources/load-cache.js';
import { whenScriptsHaveRun } from '../dom/page-scripts.js';
import type { Clock } from './clock.js';
import type {
  Feature,
  FeatureContext,
  FeatureDefinition,
  FeatureDetector,
  FeatureSource,
} from './feature.js';
import type { Host } from './host.js';
import { Loads } from './loads.js';
import type { Problems } from './problems.js';

/** Why an element needs a feature. */
interface Need {
  readonly feature: string;
  /** A picture without the feature would be wrong, so none is drawn while it loads. */
  readonly holdsPicture?: boolean;
}

export interface FeatureSetOptions {
  /** In the order in which features take their turns. */
  sources: Readonly<Record<string, FeatureSource>>;
  detectors: readonly FeatureDetector[];
  problems: Problems;
  context(): FeatureContext;
  /** A feature that was missing has been made, or will not come. */
  onChange(): void;
}

/** `waiting` has the connected elements that lack a feature. */
const { definitions, waiting } = shared('features', () => ({
  definitions: new Map<string, FeatureDefinition>(),
  waiting: new Set<Host>(),
}));

export function addFeature(definition: FeatureDefinition): void {
  if (definitions.has(definition.name)) return;
  definitions.set(definition.name, definition);
  for (const host of waiting) host.requestUpdate();
}

export async function importFeature(name: string, { load, entry }: FeatureSource): Promise<void> {
  if (definitions.has(name)) return;
  const autoloading = loadPart(entry ?? `features/${name}`);
  if (autoloading) return autoloading;
  // A script further down the page may import the entry.
  if (!load) return whenScriptsHaveRun();
  const { default: definition } = await load().catch((cause: Error) => {
    throw new Error(
      `Could not load the code for ${name} (${cause.message}). Check the connection.`,
    );
  });
  addFeature(definition);
}

/** The features of one element. It makes each when it is first needed, and fetches its code for that. */
export class FeatureSet {
  all: readonly Feature[] = [];
  /** The clock that one of them has in place of the element's own. */
  clock?: Clock;
  readonly #host: Host;
  readonly #options: FeatureSetOptions;
  #byName?: Map<string, Feature>;
  /** The needs that are not met, by their causes. */
  #unmet?: Map<string, Need>;
  #loads?: Loads;

  constructor(host: Host, options: FeatureSetOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** The code of a feature is on its way. */
  get loading(): boolean {
    return !!this.#unmet?.size && this.#loads!.pending;
  }

  get holdPicture(): boolean {
    return this.loading && [...this.#unmet!.values()].some((need) => need.holdsPicture);
  }

  /** Whether a feature is needed and missing. */
  lacks(name: string): boolean {
    return !!this.#unmet?.size && [...this.#unmet.values()].some((need) => need.feature === name);
  }

  get(name: string): Feature | undefined {
    return this.#byName?.get(name);
  }

  /** Makes a feature, now or once its code has come. `cause` is an attribute's name or the like. */
  require(cause: string, need: Need): void {
    if (this.#unmet?.has(cause) || this.#make(need.feature)) return;
    this.#unmet ??= new Map();
    this.#unmet.set(cause, need);
    this.#fetchMissing();
    this.#host.requestUpdate();
  }

  /** Calls a feature now or, for as long as the promise is pending, once its code has come. */
  use<Kind extends Feature>(
    name: string,
    call: (feature: Kind) => void,
  ): Promise<void> | undefined {
    const callIfMade = (): void => {
      if (this.#make(name)) call(this.get(name) as Kind);
    };
    this.require(name, { feature: name });
    if (!this.get(name)) return this.#import(name).result().then(callIfMade);
    callIfMade();
    return undefined;
  }

  /** The cause is gone. A feature that has been made stays. */
  release(cause: string): void {
    if (this.#unmet?.delete(cause)) this.#host.requestUpdate();
  }

  /** Requires the features that the element's CSS and ancestors call for. */
  detect(): void {
    for (const detector of this.#options.detectors) {
      const { feature } = detector;
      const found = !this.get(feature) && detector.detect(this.#options.context());
      if (found) this.require(feature, { feature, ...found });
    }
  }

  /** Makes the features whose code has come, and reports those whose code will not. */
  update(): void {
    if (!this.#unmet) return;
    for (const [cause, { feature }] of this.#unmet) {
      if (!this.#make(feature)) continue;
      this.#unmet.delete(cause);
      this.#options.onChange();
    }
    this.#fetchMissing();
    if (!this.loading) this.#report();
    if (this.#unmet.size && this.#host.isConnected) waiting.add(this.#host);
    else waiting.delete(this.#host);
  }

  disconnect(): void {
    if (this.#unmet) waiting.delete(this.#host);
  }

  /** Returns whether the element has the feature. */
  #make(name: string): boolean {
    if (this.get(name)) return true;
    const feature = definitions.get(name)?.create(this.#options.context());
    if (!feature) return false;
    this.#byName ??= new Map();
    this.#byName.set(name, feature);
    this.#sort();
    this.#host.addController(feature);
    return true;
  }

  #sort(): void {
    this.all = Object.keys(this.#options.sources).flatMap((name) => this.get(name) ?? []);
    this.clock = this.all.find(({ clock }) => clock)?.clock;
  }

  #fetchMissing(): void {
    this.#loads ??= new Loads(this.#host, {}, this.#options.onChange);
    const loads = this.#loads;
    loads.beginRun();
    for (const { feature } of this.#unmet!.values())
      loads.use(feature, () => this.#import(feature));
    loads.dropUnasked();
  }

  #import(name: string): Load {
    const source = this.#options.sources[name];
    return new Load(() => importFeature(name, source).then(() => source));
  }

  #report(): void {
    const [unmet] = this.#unmet!;
    const entry = unmet && this.#options.sources[unmet[1].feature].entry;
    const cure = entry && `For ${unmet[0]}, import "fx-elements/${entry}".`;
    this.#options.problems.set('features', this.#loads!.problems[0] ?? cure);
  }
}
