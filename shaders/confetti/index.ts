import { corners, side } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import {
  countParameter,
  meanSide,
  particleEffect,
  particleWidth,
  POINT,
} from '../lib/particles.js';
import paint from './paint.glsl';
import place from './place.glsl';

/** How far the burst is carried upward, and how far it then falls, in distances. */
const LIFT = 0.3;
const FALL = 0.6;

export default particleEffect({
  name: 'confetti',
  description: 'Paper bursts from a point, flutters down and is gone.',
  parameters: {
    progress: PROGRESS,
    count: countParameter(70, 600),
    // The length of the largest piece.
    size: { type: 'number', default: 0.14, min: 0.02, max: 0.5 },
    color: {
      type: 'list',
      colors: true,
      size: 8,
      default: '#ff4d6d #ffc531 #2fd67b #33b5ff #a56bff #ff8a3d',
    },
    x: POINT,
    y: POINT,
    distance: { type: 'number', default: 0.8, min: 0.1, max: 2 },
    seed: SEED,
  },
  place,
  paint,
  idle: ({ progress, color }) => progress === 0 || progress === 1 || !color.length,
  uniforms: ({ size, color, distance }, stage) => ({
    colors: color.length / 4,
    width: particleWidth(stage, size),
    radius: distance * meanSide(stage),
    lift: LIFT,
    fall: FALL,
  }),
  grow({ x, y, size, distance }, stage) {
    const [[left, top], , , [right, bottom]] = corners(stage, x, y);
    const radius = distance * meanSide(stage);
    // A piece reaches just over half its length from its centre, and flutters by as much.
    const margin = 1.1 * particleWidth(stage, size);
    const past = (distances: number, room: number): number =>
      distances * radius + margin - room * side(stage);
    return [past(1 + LIFT, -top), past(1, right), past(1 - LIFT + FALL, bottom), past(1, -left)];
  },
});
