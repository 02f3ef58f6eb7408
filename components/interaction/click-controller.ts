import type { ReactiveController } from '@lit/reactive-element';
import { played } from '../../chain/blend.js';
import type { Point } from '../../chain/picture.js';
import { rectOf } from '../../renderer/plan/graph.js';
import type { Scene } from '../../sources/scene.js';
import type { Controllers } from '../base/controllers.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Host } from '../controllers/host.js';
import { inputOf } from '../dom/controls.js';
import type { Control } from './control.js';
import { Listeners } from './listeners.js';
import { locate, nearestIn } from './locate.js';
import { type Player, progressOf } from './player.js';
import { frameRect, MIDDLE, movePoints, placeIn } from './points.js';
import type { SettingsController } from './settings-controller.js';

interface ClickParts extends Pick<Controllers, 'container' | 'source' | 'viewport'> {
  settings: SettingsController;
  control: Control;
  player: Player;
}

interface Click {
  chain: string;
  play: Animation;
  /** In the content box. A key has none. */
  point?: Point;
}

/** No more than this many clicks show at once: each adds its passes to the chain. */
const MAX_CLICKS = 8;

/** `click-effect`: plays a chain from where the control was clicked. */
export class ClickController implements ReactiveController, Extension {
  readonly #host: Host;
  readonly #parts: ClickParts;
  readonly #listeners = new Listeners(['click'], (event) => this.#onClick(event));
  #clicks: Click[] = [];
  /** A label has just been clicked, and will hand the click on to its input. */
  #forwarding = false;

  constructor(host: Host, parts: ClickParts) {
    this.#host = host;
    this.#parts = parts;
    host.addController(this);
  }

  hostUpdated(): void {
    this.presented();
  }

  hostDisconnected(): void {
    this.#listeners.listenTo();
  }

  amend(scene: Scene): Scene {
    if (!this.#clicks.length) return scene;
    this.#clicks = this.#clicks.filter(({ play }) => progressOf(play));
    const frame = frameRect(scene);
    const steps = this.#clicks.flatMap(({ chain, play, point }) => {
      const uv = point ? placeIn(frame, point) : MIDDLE;
      return played(movePoints(this.#parts.player.stepsOf(chain), uv), progressOf(play)!);
    });
    return { ...scene, steps: [...scene.steps, ...steps] };
  }

  presented(): void {
    if (!this.#parts.settings.click || !this.#host.isConnected) return this.#listeners.listenTo();
    const { element } = this.#parts.control;
    // A key clicks a label's input, which may be anywhere.
    const input = inputOf(element);
    this.#listeners.listenTo(element, ...(element.contains(input) ? [] : [input]));
  }

  #onClick(event: PointerEvent): void {
    const { settings, player, source, viewport, container } = this.#parts;
    const { box, visible } = viewport;
    if (this.#isForwarded(event) || !player.enabled || !source.source || !box || !visible) return;
    const isPointer = event.detail > 0;
    const point = isPointer ? locate(container, [event.clientX, event.clientY]) : undefined;
    const click = {
      chain: settings.click,
      play: player.cue(),
      point: point && nearestIn(rectOf(...box.size), point),
    };
    this.#clicks = [...this.#clicks, click].slice(-MAX_CLICKS);
  }

  #isForwarded(event: Event): boolean {
    const { element } = this.#parts.control;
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
