import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { Step } from '../chain/effect.js';
import { onDefinition } from '../chain/registry.js';
import { context2d } from '../renderer/plan/paint.js';
import type { Scene, Size, Slice } from '../renderer/plan/scene.js';
import type { Outcome } from '../renderer/display/surface.js';
import { type Bitmap, NO_CORS } from '../sources/bitmap.js';
import type { Frame } from '../sources/sheet.js';
import { ChainController, scriptsPending, type StateEffects } from './chain-controller.js';
import { Clock, reducedMotion } from './clock.js';
import { CssController } from './css-controller.js';
import { Glide } from './glide.js';
import type { Host } from './host.js';
import { inSlices } from './later.js';
import { type Options, readOption } from './options.js';
import { Plays } from './plays.js';
import { Problems } from './base/problems.js';
import { onSheetFormat } from './base/sheet-formats.js';
import { SourceController } from './source-controller.js';
import { StateController } from './state-controller.js';
import { isWebKit } from './styles.js';
import { drawSoon, ViewController, type Viewer, views } from './view-controller.js';

const FILE_ATTRIBUTES = ['src', 'sheet', 'crossorigin'];
const FRAME_ATTRIBUTES = ['columns', 'rows', 'frame', 'animation'];

/** How one kind of element uses a sprite. */
export interface Role {
  /** The slot of a child source. */
  slot: string;
  stateEffects: StateEffects;
  /** The control whose states it follows, where that is not one that encloses it. */
  control?: Element;
}

const spriteOf = new WeakMap<Node, Sprite>();
let mutations: MutationObserver | undefined;

function hearMutations(records: MutationRecord[]): void {
  for (const { target, attributeName } of records) {
    const sprite = spriteOf.get(target)!;
    if (!attributeName) sprite.source.change(true);
    else if (/^(?!aria-|data-).*-/.test(attributeName)) sprite.changeChain();
  }
}

const checkLater = inSlices((sprite: Sprite) => sprite.check());

/** Starts what all sprites share. Parameter attributes need an observer, as `observedAttributes` is read only once. */
function start(): MutationObserver {
  const each = (action: (sprite: Sprite) => void) => (): void =>
    views.forEach(({ viewer }) => action(viewer as Sprite));
  const resolveAgain = each((sprite) => {
    // Registering an effect's properties changes how they compute.
    sprite.doubt();
    sprite.chain.change();
  });
  onDefinition(resolveAgain);
  if (scriptsPending()) document.addEventListener('DOMContentLoaded', resolveAgain);
  onSheetFormat(each((sprite) => sprite.source.retrySheet()));
  reducedMotion().addEventListener(
    'change',
    each((sprite) => sprite.element.requestUpdate()),
  );
  return new MutationObserver(hearMutations);
}

/** Joins an element's controllers into the scene that the renderer draws. */
export class Sprite implements Host, Viewer, ReactiveController {
  readonly element: ReactiveElement;
  readonly box = Object.assign(document.createElement('div'), { id: 'box' });
  readonly container = this.box;
  readonly options: Options = {};
  readonly internals: ElementInternals;
  readonly problems: Problems;
  readonly source: SourceController;
  readonly chain: ChainController;
  readonly plays: Plays;
  /** The frame that shows, or is about to. */
  frame?: Frame;
  /** In WebKit, its box is less high than its picture: see `naturalSizeRule`. */
  lowered = false;
  /** Held, since WebKit's forgets what it has once it is collected. */
  readonly #states: CustomStateSet;
  readonly #css = new CssController(this);
  readonly #clock = new Clock(this);
  readonly #glide = new Glide();
  readonly #state: StateController;
  readonly #view: ViewController;
  /** It has been near the viewport or been asked for, so that a lazy source may load. */
  #wanted = false;
  #described?: string | null;
  #waiters: (() => void)[] = [];

  constructor(element: ReactiveElement, role: Role) {
    this.element = element;
    this.internals = element.attachInternals();
    this.#states = this.internals.states;
    this.problems = new Problems(element, () => this.#flag('error', !!this.problems.error));
    this.source = new SourceController(this, role.slot);
    this.chain = new ChainController(this, this.#css, role.stateEffects);
    this.plays = new Plays(
      () => this.changeChain(),
      () => this.#clock.reduced,
    );
    this.#state = new StateController(this, role.control ?? element);
    this.#view = new ViewController(this, this);
    element.addController(this);
    spriteOf.set(element, this);
  }

  attributeChanged(name: string, text: string | null): void {
    this.problems.set(name, readOption(this.options, name, text));
    if (name === 'sheet' && text !== null) this.source.json = undefined;
    if (name === 'time') this.#clock.set(this.options.time ?? 0);
    if (name === 'disabled' || name.endsWith('-effect')) this.#state.doubt();
    if (FILE_ATTRIBUTES.includes(name) || FRAME_ATTRIBUTES.includes(name))
      this.source.change(FILE_ATTRIBUTES.includes(name));
    // What scripts set on every frame stays out of the update cycle.
    else if (name === 'time' || name === 'effect') this.changeChain();
    else this.chain.change();
  }

  /** The picture in words, if it has any. */
  get alt(): string | null {
    return this.element.getAttribute('alt') ?? this.source.child.media?.getAttribute('alt') ?? null;
  }

  changeChain(): void {
    this.chain.stale = true;
    if (this.#drawable && !this.#waiters.length) this.invalidate();
    else this.element.requestUpdate();
  }

  invalidate(): void {
    this.#view.invalidate();
  }

  advance(): boolean {
    const visible = this.#view.visible && !this.#css.hidden;
    if (visible) this.invalidate();
    return visible;
  }

  hostConnected(): void {
    (mutations ??= start()).observe(this.element, { attributes: true, childList: true });
    // Definitions that came while it was away went unheard.
    this.chain.change();
  }

  hostDisconnected(): void {
    this.#clock.stop();
    this.#wake();
  }

  hostUpdate(): void {
    const { element, source, chain } = this;
    if (!element.isConnected) return;
    const deferred = !this.#wanted && element.getAttribute('loading')?.toLowerCase() === 'lazy';
    if (source.update(deferred)) this.#view.surface?.dropTextures();
    if (this.#waiters.length) this.check();
    else if (chain.stale && !deferred) checkLater(this);
    this.frame = source.selection && this.#clock.frame(source.selection, performance.now());
    if (!this.frame) {
      this.#clock.stop();
      this.#view.clear();
      this.#flag('fallback', false);
      this.problems.set('draw');
    }
    this.lowered = this.#isLowered();
    const { box, alt } = this;
    if (alt !== this.#described) {
      this.#described = alt;
      box.role = alt ? 'img' : null;
      box.ariaLabel = alt || null;
      box.ariaHidden = alt ? null : 'true';
    }
    this.#flag('loading', source.loading);
    this.#flag('ready', !source.loading && !!this.frame);
    this.invalidate();
  }

  /** Finds the chain's problems, and starts its loads, where no drawing is about to. */
  check(): void {
    if (this.chain.stale && this.element.isConnected && !this.#drawable)
      this.chain.update([], this.plays.chains, false, false);
  }

  hostUpdated(): void {
    this.#wake();
  }

  approach(near: boolean): void {
    this.#state.watch(near);
    this.#css.listen(false);
    this.#glide.reset();
    this.chain.forgetUpcoming();
    if (near) this.#want();
  }

  doubt(): void {
    this.#css.doubt();
    this.#state.doubt();
  }

  naturalSize(): Size | undefined {
    const {
      frame,
      options: { scale = 1 },
      source: { child },
    } = this;
    const bitmap = this.#bitmap;
    // A child's own size is that of the whole image, of which the frame is a part.
    const [width, height] = child.size ?? (bitmap ? [bitmap.width, bitmap.height] : []);
    if (!width || !height) return undefined;
    return frame && bitmap
      ? [
          ((frame.fullWidth * width) / bitmap.width) * scale,
          ((frame.fullHeight * height) / bitmap.height) * scale,
        ]
      : [width * scale, height * scale];
  }

  scene(now: number): Scene | undefined {
    const {
      chain,
      options,
      source: { selection },
      element,
    } = this;
    const css = this.#css;
    const clock = this.#clock;
    const { box, near } = this.#view;
    if (css.update()) chain.stale = true;
    if (!selection || !box) return undefined;
    // Read here, among the other reads, for `advance`.
    void css.hidden;
    if (this.#state.update() || chain.stale) {
      chain.update(this.#state.states, this.plays.chains, true, !!options['effect-duration']);
    }
    if (!chain.steps) return undefined;

    const frame = clock.frame(selection, now);
    if (frame.fullWidth !== this.frame?.fullWidth || frame.fullHeight !== this.frame.fullHeight)
      element.requestUpdate();
    this.frame = frame;
    this.source.child.refresh();
    const duration = near && !clock.reduced ? (options['effect-duration'] ?? 0) : 0;
    const steps = this.#glide.toward(chain.steps, duration, options['effect-easing'] ?? 'ease');
    return {
      bitmap: this.#bitmap!,
      frame,
      scale: this.naturalSize()![0] / frame.fullWidth,
      box,
      fit: css.fit,
      slice: this.slice(frame),
      pixelated: element.hasAttribute('pixelated'),
      steps: chain.played.size ? [...steps, ...this.plays.steps(chain.played)] : steps,
      images: chain.images,
      time: clock.read(now) / 1000,
    };
  }

  upcoming(): Step[][] {
    return this.#view.near
      ? this.chain.upcoming(this.#state.enclosed, [this.#view.box?.pixels])
      : [];
  }

  presented(outcome: Outcome | undefined): void {
    const { source } = this;
    this.#css.listen(this.#view.near);
    if (this.#css.sampling && this.#view.visible) this.invalidate();
    if (!outcome) return;
    if (this.lowered !== this.#isLowered()) this.element.requestUpdate();
    const { fallback = false, clocked, problem } = outcome;
    const foreign = this.#bitmap!.tainted && this.chain.steps!.some(({ values }) => values.amount);
    this.problems.set('draw', foreign ? `The image ${NO_CORS}` : problem);
    this.#flag('fallback', fallback);
    this.box.classList.toggle(
      'gray',
      fallback && this.chain.steps!.some(({ id }) => id.startsWith('disabled ')),
    );
    const moving =
      this.#css.sampling ||
      (!fallback && ((clocked && this.#clock.running) || this.#glide.moving || this.plays.moving));
    this.#view.watchCanvas(
      moving || !!source.selection?.animation || source.child.media?.localName === 'video',
    );
    if (moving) this.advance();
  }

  async rendered(): Promise<void> {
    const { element } = this;
    // The element may be connected later in this task.
    await undefined;
    for (let drawn = false; element.isConnected;) {
      this.#want();
      hearMutations(mutations!.takeRecords());
      // A stale chain may have what it waited for: drawing finds out.
      if (
        element.isUpdatePending ||
        this.source.loading ||
        (this.chain.loading && !this.chain.stale)
      ) {
        drawn = false;
        await new Promise<void>((resolve) => this.#waiters.push(resolve));
      } else if (drawn) {
        return;
      } else {
        drawn = true;
        await drawSoon(this.#view);
        this.check();
      }
    }
  }

  async toBlob(type?: string, quality?: number): Promise<Blob> {
    await this.rendered();
    const view = this.#view;
    if (view.surface?.lease || !view.surface?.own) ViewController.draw([view], true);
    const { own, crop } = view.surface ?? {};
    if (!own || !crop)
      throw (
        this.problems.error ??
        new Error(
          'There is no picture to save. Give the element a source, a size and a place in the document.',
        )
      );
    if (this.#bitmap?.tainted) throw new Error(`The image ${NO_CORS}`);
    const copy = context2d(crop.width, crop.height);
    copy.drawImage(own.canvas, -crop.x, -crop.y);
    view.rest();
    return new Promise((resolve, reject) =>
      copy.canvas.toBlob(
        (blob) => (blob ? resolve(blob) : reject(new Error('The picture is too large to save.'))),
        type,
        quality,
      ),
    );
  }

  slice({ slice: own, fullWidth, fullHeight }: Frame): Slice | undefined {
    const { options, element } = this;
    const bare = element.getAttribute('slice')?.trim() === '';
    const insets = bare ? own : options.slice;
    const fits =
      insets && insets[0] + insets[2] <= fullHeight && insets[1] + insets[3] <= fullWidth;
    this.problems.set(
      'insets',
      insets
        ? fits
          ? undefined
          : `The slice insets overlap: the picture is ${fullWidth} × ${fullHeight}. Make them smaller.`
        : bare
          ? 'This frame has no nine-slice data. Give slice its insets.'
          : undefined,
    );
    return fits ? { insets, repeat: options['slice-repeat'] ?? 'stretch' } : undefined;
  }

  get #drawable(): boolean {
    return this.#view.near && !!this.#view.box && !!this.source.selection;
  }

  get #bitmap(): Bitmap | undefined {
    return this.frame && this.source.selection?.bitmaps.get(this.frame.page);
  }

  #isLowered(): boolean {
    return (
      isWebKit() &&
      (this.#view.box?.size[1] ?? Number(this.element.getAttribute('height') ?? NaN)) <
        (this.naturalSize()?.[1] ?? 0) - 0.5
    );
  }

  #want(): void {
    if (!this.#wanted && this.element.hasAttribute('loading')) this.element.requestUpdate();
    this.#wanted = true;
  }

  #wake(): void {
    for (const resolve of this.#waiters.splice(0)) resolve();
  }

  #flag(name: string, on: boolean): void {
    const states = this.#states;
    if (on !== states.has(name)) states[on ? 'add' : 'delete'](name);
  }
}
