// `click-effect`: plays a chain from where the control was clicked.
import { played } from '../../../chain/blend.js';
import type { Point } from '../../../chain/picture.js';
import type { Outcome } from '../../../renderer/display/surface.js';
import { rectOf } from '../../../renderer/plan/graph.js';
import type { Scene } from '../../../sources/scene.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { inputOf } from '../../dom/states.js';
import { controlOf } from '../lib/control.js';
import { Listeners } from '../lib/listeners.js';
import { locate, nearestIn } from '../lib/locate.js';
import { Player, progressOf } from '../lib/player.js';
import { frameRect, MIDDLE, movePoints, placeIn } from '../lib/points.js';

interface Click {
  chain: string;
  play: Animation;
  /** In the content box. A key has none. */
  point?: Point;
}

/** No more than this many clicks show at once: each adds its passes to the chain. */
const MAX_CLICKS = 8;

class Clicks implements Feature {
  readonly #context: FeatureContext;
  readonly #player: Player;
  readonly #listeners = new Listeners(['click'], (event) => this.#onClick(event));
  #clicks: Click[] = [];
  /** A label has just been clicked, and will hand the click on to its input. */
  #forwarding = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#player = new Player(context, 'click-effect');
  }

  get chains(): ChainRequest[] {
    return this.#player.requests('standby');
  }

  get active(): boolean {
    return this.#player.active;
  }

  attributeChanged(name: string): void {
    this.#player.attributeChanged(name);
  }

  hostUpdated(): void {
    this.#listen();
  }

  hostDisconnected(): void {
    this.#listeners.listenTo();
  }

  playStateChanged(): void {
    this.#player.playStateChanged();
  }

  editScene(scene: Scene): Scene {
    if (!this.#clicks.length) return scene;
    this.#clicks = this.#clicks.filter(({ play }) => progressOf(play));
    const frame = frameRect(scene);
    const steps = this.#clicks.flatMap(({ chain, play, point }) => {
      const uv = point ? placeIn(frame, point) : MIDDLE;
      return played(movePoints(this.#player.stepsOf(chain), uv), progressOf(play)!);
    });
    return { ...scene, steps: [...scene.steps, ...steps] };
  }

  presented(outcome?: Outcome): void {
    this.#listen();
    this.#player.presented(outcome);
  }

  #listen(): void {
    if (!this.#player.chain || !this.#context.host.isConnected) return this.#listeners.listenTo();
    const element = controlOf(this.#context);
    // A key clicks a label's input, which may be anywhere.
    const input = inputOf(element);
    this.#listeners.listenTo(element, ...(element.contains(input) ? [] : [input]));
  }

  #onClick(event: PointerEvent): void {
    const player = this.#player;
    const { source, box, visible, container } = this.#context;
    if (this.#isForwarded(event) || !player.enabled || !source || !box || !visible) return;
    const isPointer = event.detail > 0;
    const point = isPointer ? locate(container, [event.clientX, event.clientY]) : undefined;
    const click = {
      chain: player.chain,
      play: player.cue(),
      point: point && nearestIn(rectOf(...box.size), point),
    };
    this.#clicks = [...this.#clicks, click].slice(-MAX_CLICKS);
  }

  #isForwarded(event: Event): boolean {
    const element = controlOf(this.#context);
    const input = inputOf(element);
    if (input === element) return false;
    const wasForwarding = this.#forwarding;
    this.#forwarding = !event.composedPath().includes(input);
    setTimeout(() => {
      this.#forwarding = false;
    });
    return wasForwarding && !this.#forwarding;
  }
}

export default {
  name: 'click',
  create: (context) => new Clicks(context),
} satisfies FeatureDefinition;
