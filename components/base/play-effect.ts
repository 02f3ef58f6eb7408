// The part of `playEffect()` that cannot wait for the playback feature's code: its Animation.
import { loadEffectsIn } from '../../chain/load-effects.js';
import type { FeatureSet } from '../core/feature-set.js';
import type { Playback } from '../features/playback/index.js';

const DEFAULT_DURATION = 300;

/** Holds an animation at its start, unless a script takes control of it meanwhile. */
function pauseUntil(animation: Animation, loads: Promise<unknown>[]): void {
  if (!loads.length || animation.playState !== 'running') return;
  animation.pause();
  const start = animation.currentTime;
  void Promise.allSettled(loads).then(() => {
    const isUntouched = animation.playState === 'paused' && animation.currentTime === start;
    if (isUntouched) animation.play();
  });
}

export function playEffect(
  features: FeatureSet,
  chain: string,
  options?: number | KeyframeAnimationOptions | null,
): Animation {
  const given = typeof options === 'number' ? { duration: options } : (options ?? {});
  const timing = { ...given, duration: given.duration ?? DEFAULT_DURATION };
  const animation = new Animation(new KeyframeEffect(null, null, timing), given.timeline);
  animation.id = given.id ?? '';
  animation.play();

  const loading = features.use<Playback>('playback', (playback) => playback.add(animation, chain));
  // A short play would be over before its code and its effects have come.
  pauseUntil(animation, [...loadEffectsIn(chain), ...(loading ? [loading] : [])]);
  return animation;
}
