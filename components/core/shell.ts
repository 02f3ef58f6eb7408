import { shared } from '../../chain/shared.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Size } from '../../sources/scene.js';
import type { Source } from '../../sources/source.js';
import type { AttributeTable, Invalidation } from '../attributes/table.js';
import type { AttributeController } from './attribute-controller.js';
import type { Clock } from './clock.js';
import type { FeatureSet } from './feature-set.js';
import type { ElementTraits, FeatureDetector, FeatureSource } from './feature.js';
import type { Host } from './host.js';
import type { Loads } from './loads.js';
import type { PlaceController } from './place-controller.js';
import type { PlayState } from './play-state.js';
import type { SourceController } from './source-controller.js';
import type { Status } from './status.js';

/** How one kind of element differs from the others. */
export interface ElementKind extends ElementTraits {
  readonly attributes: AttributeTable;
  readonly features: Readonly<Record<string, FeatureSource>>;
  readonly detectors: readonly FeatureDetector[];
}

/** What only the element itself can do. */
export interface ElementHooks {
  selectSource(loads: Loads): Source | undefined;
  /** The browser has just laid the element out, so reading its style costs little. */
  laidOut(box?: Size): void;
  printing(): void;
  /** The element's turn with the renderer is over. */
  presented(outcome?: Outcome): void;
}

/** What an element has wherever it is. Its view and its surface read this, and never the reverse. */
export interface Shell {
  readonly host: Host;
  readonly kind: ElementKind;
  readonly hooks: ElementHooks;
  /** In the shadow root. It fills the content box, and holds the picture. */
  readonly container: HTMLElement;
  readonly status: Status;
  readonly attributes: AttributeController;
  readonly clock: Clock;
  readonly playState: PlayState;
  readonly source: SourceController;
  readonly place: PlaceController;
  readonly features: FeatureSet;
  invalidate(what: Invalidation): void;
}

/** By element, for all copies of the library. */
export const shells = shared('shells', () => new WeakMap<Element, Shell>());
