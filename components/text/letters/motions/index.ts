// Reads a chain of motions, which is written as a chain of effects is.
import { bind } from '../../../../chain/bind.js';
import type { Parameter } from '../../../../chain/effect.js';
import { memo } from '../../../../chain/memo.js';
import { parseChain } from '../../../../chain/parse.js';
import type { Definition } from '../../../../chain/registry.js';
import { quote, suggest } from '../../../../chain/suggest.js';
import { parseColor } from '../../../css/color.js';
import type { Pose, Reach } from '../pose.js';
import { bounce } from './bounce.js';
import type { Motion } from './motion.js';
import { pulse } from './pulse.js';
import { rainbow } from './rainbow.js';
import { shake } from './shake.js';
import { swing } from './swing.js';
import { wave } from './wave.js';

const MOTIONS = new Map(Object.entries({ wave, shake, bounce, swing, pulse, rainbow }));

const STRENGTH: Parameter = { name: 'strength', type: 'number', default: 1, min: 0, max: 10 };
const SPEED: Parameter = { name: 'speed', type: 'number', default: 1, min: -100, max: 100 };

/** A motion with its values. */
export interface MotionStep {
  reach: Reach;
  /** `index` is the letter's, and `time` is in milliseconds. */
  move(pose: Pose, index: number, time: number): void;
}

function bindMotion(motion: Motion, name: string, args: string, problems: string[]): MotionStep[] {
  const parameters = [
    STRENGTH,
    SPEED,
    { name: 'stagger', type: 'number', default: motion.stagger, min: -1, max: 1 },
  ];
  const { values } = bind({ name, parameters } as unknown as Definition, args, {
    color: parseColor,
    problems,
  });
  const { strength, speed, stagger } = values as Record<string, number>;
  const { shift = 0, spread = 0 } = motion.reach;
  const move: MotionStep['move'] = (pose, index, time) => {
    const cycles = (time / 1000 / motion.period) * speed;
    const lag = index * stagger;
    motion.move(pose, { cycles, lag, phase: cycles - lag - Math.floor(cycles - lag), strength });
  };
  return strength ? [{ reach: { shift: shift * strength, spread: spread * strength }, move }] : [];
}

function unknownMotion(name: string): string {
  const names = [...MOTIONS.keys()];
  const cure = suggest(name, names, 2) || ` Write ${names.join(' or ')}.`;
  return `Unknown motion of letters ${quote(name)}.${cure}`;
}

/** What is wrong is left out, and listed in `problems`. */
export const parseMotions = memo((text): { steps: MotionStep[]; problems: string[] } => {
  const { calls, problems } = parseChain(text);
  const steps = calls.flatMap(({ name, args }) => {
    const motion = MOTIONS.get(name);
    if (motion) return bindMotion(motion, name, args, problems);
    problems.push(unknownMotion(name));
    return [];
  });
  return { steps, problems };
});
