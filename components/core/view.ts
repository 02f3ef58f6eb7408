import type { Step } from '../../chain/effect.js';
import type { Outcome } from '../../renderer/display/surface.js';
import { NO_CORS } from '../../sources/bitmap.js';
import type { Box, Scene } from '../../sources/scene.js';
import { parseFit } from '../css/fit.js';
import { PLAY_STATE_PROPERTY } from '../css/properties.js';
import { BoxController } from './box-controller.js';
import { ChainController } from './chain-controller.js';
import type { Shell } from './shell.js';
import { StyleController } from './style-controller.js';

/** The values of `image-rendering` that enlarge without smoothing. */
const CRISP = /pixelated|crisp-edges|optimizespeed/i;

const anyShows = (steps: readonly Step[]): boolean => steps.some(({ values }) => values.amount);

/**
 * What an element has only while it is near the viewport or being drawn: its box, its style and its
 * chain. It joins them and the source into the scene.
 */
export class View {
  readonly box: BoxController;
  readonly style: StyleController;
  readonly chain: ChainController;
  readonly #shell: Shell;
  /** The page has been read out of turn since the last scene. */
  #measured = false;

  /** `onChange` is called when the scene may have changed. */
  constructor(shell: Shell, onChange: () => void) {
    const { host, container, attributes, features } = shell;
    this.#shell = shell;
    this.box = new BoxController(host, {
      container,
      place: shell.place,
      onChange,
      onLayout: shell.hooks.laidOut,
      onRestyle: () => this.#restyled(),
    });
    this.style = new StyleController(host, { container, onChange });
    this.chain = new ChainController(host, {
      problems: shell.status.problems,
      request: attributes.values,
      requests: () => features.all.flatMap(({ chains = [] }) => chains),
      maySetParameter: (name) => attributes.maySetParameter(name),
      onLoad: () => shell.invalidate('chain'),
    });
  }

  /** A change of the picture could be seen. */
  get visible(): boolean {
    return this.box.visible && !this.style.hidden;
  }

  /** Follows the element's size and style for as long as its place makes that worth while. */
  nearChanged(): void {
    const { near, place } = this.#shell.place;
    this.style.unobserve();
    this.box.unobserveRestyles();
    if (near) this.box.observe();
    // Keep observing hidden elements: ResizeObserver reports them shown one frame before
    // IntersectionObserver does.
    else if (place === 'hidden') this.box.observePicture(undefined);
    else this.box.unobserve();
  }

  /** Listens for changes of what has been read. It writes style, so all elements read theirs first. */
  observeStyle(): void {
    const { near } = this.#shell.place;
    if (near) this.style.observe();
    else this.style.unobserve();
    if (near && !this.style.hidden) this.box.observeRestyles();
    else this.box.unobserveRestyles();
  }

  dispose(): void {
    this.box.unobserve();
    this.style.dispose();
  }

  /** Reads the page now, since changes may have gone unheard. */
  measure(): void {
    const { source, features } = this.#shell;
    this.box.measure(source.snapshot?.naturalSize);
    this.style.invalidate();
    this.#measured = true;
    for (const feature of features.all) feature.measure?.();
  }

  /** Gives nothing while a part is missing. It reads layout and style, and writes neither. */
  scene(now: number): Scene | undefined {
    const { source, features, playState } = this.#shell;
    if (this.box.measured) this.box.refreshScale();
    else this.measure();
    const restyled = this.style.update();
    if (restyled) this.chain.invalidate();
    if (restyled || this.#measured || !this.box.observesRestyles) features.detect();
    this.#measured = false;
    playState.report(this.style.get(PLAY_STATE_PROPERTY));
    const { box } = this.box;
    if (!source.source || !box) return undefined;

    for (const feature of features.all) if (feature.refresh?.()) this.chain.invalidate();
    if (this.chain.update(this.style)) this.style.dropUnusedValues();
    if (!this.chain.steps || features.holdPicture) return undefined;

    let { steps } = this.chain;
    for (const feature of features.all) steps = feature.editSteps?.(steps) ?? steps;
    this.chain.dropUnusedImages(steps);

    let scene = this.#plainScene(steps, box, now);
    if (!scene) return undefined;
    for (const feature of features.all) scene = feature.editScene?.(scene) ?? scene;
    return scene;
  }

  /** Sets the element's error and its `:state(fallback)` from how its scene was drawn. */
  report({ fallback = false, tainted, problem }: Outcome): void {
    const { status } = this.#shell;
    const lacksCors = tainted && anyShows(this.chain.steps ?? []);
    status.problems.set('draw', lacksCors ? `The image ${NO_CORS}` : problem);
    status.toggle('fallback', fallback);
  }

  /** Whether the picture differs in the next frame. */
  moves({ fallback, clocked }: Outcome): boolean {
    const { clock, features } = this.#shell;
    const effectsMove = (clocked && clock.running) || features.all.some(({ moving }) => moving);
    return this.style.polling || (effectsMove && !fallback);
  }

  #restyled(): void {
    const { features } = this.#shell;
    features.detect();
    for (const feature of features.all) feature.restyled?.();
  }

  #plainScene(steps: readonly Step[], box: Box, now: number): Scene | undefined {
    const { host, source, clock, features } = this.#shell;
    const idle = !anyShows(steps) && !features.all.some(({ active, moving }) => active || moving);
    const artwork = source.read(now)!.artwork(box, { now, idle });
    if (!artwork) return undefined;
    return {
      artwork,
      box,
      fit: parseFit(this.style),
      pixelated: host.hasAttribute('pixelated'),
      crisp: CRISP.test(this.style.get('image-rendering')),
      steps,
      images: this.chain.images,
      masking: this.chain.masking,
      time: clock.read(now) / 1000,
    };
  }
}
