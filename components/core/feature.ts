// The one way to extend an element. See "Adding a feature" in docs/architecture.md.
import type { ReactiveController } from '@lit/reactive-element';
import type { Step } from '../../chain/effect.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { SourceImage } from '../../sources/image-source.js';
import type { Box, Scene, Size } from '../../sources/scene.js';
import type { Snapshot, Source } from '../../sources/source.js';
import type { Settings } from '../attributes/attributes.js';
import type { Invalidation } from '../attributes/table.js';
import type { Place } from '../dom/viewport-observers.js';
import type { Clock } from './clock.js';
import type { Host } from './host.js';
import type { Loads } from './loads.js';
import type { Problems } from './problems.js';
import type { StyleReader } from './style-controller.js';

/** A chain that a feature has resolved and loaded with the element's own. */
export interface ChainRequest {
  readonly text: string;
  /** Becomes each step's `layer`. */
  readonly layer: string;
  /**
   * - `applied`: it follows the element's own chain.
   * - `played`: the feature adds its steps itself, and the picture waits until they have loaded.
   * - `standby`: it may be needed soon, so it loads, but the picture does not wait.
   */
  readonly use: 'applied' | 'played' | 'standby';
}

/** What sets one kind of element apart, as far as features care. */
export interface ElementTraits {
  /** The chains of the states that no attribute sets. */
  readonly stateEffects: Readonly<Record<string, string | undefined>>;
  /** The control in the shadow root, for an element that is one itself. */
  readonly ownControl?: Element;
  /** The slot of a child source, for an element that takes one. */
  readonly sourceSlot?: string;
  /** Outside a control, the element is focused while the focus shows in its content. */
  readonly followsFocusWithin?: boolean;
  /** The box that the picture fills, where that is not the content box. */
  readonly pictureBox?: 'padding' | 'border';
}

/** All that a feature may know of its element, and ask of it. */
export interface FeatureContext {
  readonly host: Host;
  /** In the shadow root. It fills the content box, and holds the picture. */
  readonly container: HTMLElement;
  readonly traits: ElementTraits;
  /** The parsed values of the element's attributes. */
  readonly settings: Settings;
  readonly problems: Problems;
  readonly clock: Clock;
  readonly style: StyleReader;
  /** `--fx-play-state` is `paused`. */
  readonly paused: boolean;

  readonly source?: Source;
  readonly snapshot?: Snapshot;
  /** A source is on its way. */
  readonly loading: boolean;
  /** The chain that was last resolved, with the applied chains of features. */
  readonly steps?: readonly Step[];
  stepsOf(request: Omit<ChainRequest, 'use'>): readonly Step[];

  readonly place?: Place;
  /** In the viewport, or just outside. */
  readonly near: boolean;
  /** Near, and a moving picture is in view. */
  readonly visible: boolean;
  /** It has `visibility: hidden`. This reads style only where that is not known. */
  readonly hidden: boolean;
  readonly box?: Box;
  /** A picture shows in the container. */
  readonly hasPicture: boolean;
  /** A text or a group around the element draws it as a part of its own picture. */
  readonly isMember: boolean;

  invalidate(what: Invalidation): void;
  /** Requests the source's files again that have failed. */
  retryFailed(): void;
  /** Keeps {@link paused} up to date wherever the element is, until it is disconnected. */
  observePlayState(): void;
  /** A feature has restyled the element, which a text or a group around it cannot hear. */
  reportRestyle(): void;
  /** The picture may have changed. */
  redraw(): void;
  /** Time has moved the picture on. Returns whether it can be seen, and so will be drawn. */
  advance(): boolean;
}

/** The image that `src` or a feature gives. */
export interface ImageProvider {
  /** The URL of a child `<img>`, which may be a poster. */
  readonly childUrl?: string;
  /** The pixels, once they have loaded. */
  load(loads: Loads): SourceImage | undefined;
}

/** A child element that stands in for `src`. */
export interface ChildImage extends ImageProvider {
  /** The size that the child would have on the page. */
  readonly size?: Size;
  /** The rules that lay the child over the picture. */
  readonly stylesheet: string;
  /** A `:host` rule with what the child says of its own box. */
  readonly styleRule: string;
  readonly alt: string | null;
  /** The child has controls that the user can reach. */
  readonly hasControls: boolean;
  /** Takes the child's pixels again. */
  redraw(): void;
}

/**
 * What a feature adds to one element. Each member is optional. It is a Lit controller too, whose
 * `hostUpdate` runs after the source has been selected. Features take their turns in the order of
 * `FEATURES`.
 */
export interface Feature extends ReactiveController {
  /** An attribute in the table has changed. */
  attributeChanged?(name: string): void;
  /** The element's update begins. */
  beforeUpdate?(): void;
  /** The element has come near the viewport, or left. */
  nearChanged?(): void;
  /** The picture is wanted wherever the element is, so nothing that it needs may be put off. */
  demanded?(): void;

  /** Takes the place of the element's own clock. */
  readonly clock?: Clock;
  /** The time was set. */
  seeked?(): void;
  playStateChanged?(): void;

  /** Takes the place of `src`. */
  readonly child?: ChildImage;
  /** Whether {@link selectSource} takes the place of the whole image as the source. */
  providesSource?(image?: ImageProvider): boolean;
  selectSource?(loads: Loads, image?: ImageProvider): Source | undefined;
  /** What a source shows now. Without this, a source stays at its start. */
  snapshotOf?(source: Source, now: number): Snapshot;

  readonly chains?: readonly ChainRequest[];
  /** The element is drawn out of turn, so changes may have gone unheard. */
  measure?(): void;
  /** The element is near, and it or an ancestor may have been restyled. It writes no style. */
  restyled?(): void;
  /** Reads the page before a scene is made. Returns whether {@link chains} has changed. */
  refresh?(): boolean;
  /** Gives the steps that show now, in place of those that would. */
  editSteps?(steps: readonly Step[]): readonly Step[];
  /** It may read layout and style, but writes neither. */
  editScene?(scene: Scene): Scene;
  /** Other chains that may show soon, whose programs should be ready. */
  upcoming?(): (readonly Step[])[];
  /** It needs a scene even where no effect shows. */
  readonly active?: boolean;
  /** The picture differs in the next frame. */
  readonly moving?: boolean;
  /** The element's turn with the renderer is over. Without an outcome, nothing was drawn. */
  presented?(outcome?: Outcome): void;
  /** The element's turn has ended in an exception, which is its error now. */
  failed?(): void;
}

/** The default export of a feature's folder. */
export interface FeatureDefinition {
  /** Its key in `FEATURES`, and its folder's name. */
  readonly name: string;
  create(context: FeatureContext): Feature;
}

/** Where the code of a feature comes from, unless an entry has registered it already. */
export interface FeatureSource {
  /** Imports it on demand. */
  load?(): Promise<{ default: FeatureDefinition }>;
  /** The optional entry that the page must import for it. */
  readonly entry?: string;
}

/** Finds out whether an element needs a feature that no attribute asks for. */
export interface FeatureDetector {
  readonly feature: string;
  /** Called before the first scene and after a restyle, until it gives something. It writes nothing. */
  detect(context: FeatureContext): { holdsPicture: boolean } | undefined;
}
