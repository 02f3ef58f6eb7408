import type { Step } from '../../chain/effect.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Controllers } from '../base/controllers.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Control } from './control.js';
import { isPrinting, observePrinting } from './printing.js';
import type { SettingsController } from './settings-controller.js';

interface PlayerParts extends Pick<
  Controllers,
  'container' | 'chain' | 'clock' | 'scene' | 'status' | 'surface'
> {
  settings: SettingsController;
  control: Control;
}

/**
 * Where a play stands until it starts. At 0 many effects draw nothing, and their programs would
 * then be compiled in the play's own time.
 */
export const FIRST_PROGRESS = 1e-4;

/** From 0 to 1, or nothing once the play is not to show. */
export function progressOf(play: Animation): number | undefined {
  if (play.playState === 'finished' || isPrinting()) return undefined;
  return Math.max(FIRST_PROGRESS, play.effect!.getComputedTiming().progress ?? 0);
}

/** Times an element's clicks, entrance and swaps. Each starts once its first picture is drawn. */
export class Player implements Extension {
  readonly #parts: PlayerParts;
  #plays: Animation[] = [];

  constructor(parts: PlayerParts) {
    this.#parts = parts;
    observePrinting(parts.container.ownerDocument);
  }

  get active(): boolean {
    return this.#plays.some(({ playState }) => playState !== 'finished');
  }

  /** Otherwise a play would be over at once. */
  get enabled(): boolean {
    const { settings, clock, control } = this.#parts;
    return settings.duration > 0 && !clock.reduced && !control.disabled;
  }

  /** The steps of one of the settings' chains. */
  stepsOf(chain: string): readonly Step[] {
    return this.#parts.chain.played?.get(chain) ?? [];
  }

  cue(): Animation {
    const { settings, surface, container } = this.#parts;
    const effect = new KeyframeEffect(null, null, settings.duration);
    const play = new Animation(effect, container.ownerDocument.timeline);
    play.addEventListener('finish', () => surface.invalidate());
    this.#plays.push(play);
    surface.invalidate();
    return play;
  }

  presented(outcome?: Outcome): void {
    const { scene, status } = this.#parts;
    if (!this.#plays.length) return;
    this.#plays = this.#plays.filter(({ playState }) => playState !== 'finished');
    // Content that cannot be drawn has no outcome, and its plays must end all the same.
    if (!outcome && !status.problems.error) return;
    for (const play of this.#plays) if (play.playState === 'idle') play.play();
    if (this.#plays.length && outcome && !outcome.fallback) scene.advance();
  }
}
