import type { Picture, Rect, Sampling, Shader, Stage } from '../../chain/picture.js';
import type { Translation } from '../dialect.js';
import { Binding, type Feed, type Refine } from '../uniforms/binding.js';
import { type Drawing, type Givens, POINTER, TIME } from '../uniforms/givens.js';
import FINISH_GLSL from './finish.glsl';
import { padded } from './passes.js';
import { type ProgramCode, toStandalone } from './program.js';

/** What another engine would do around a user's code. */
export interface Host extends ProgramCode {
  refine?: Refine;
  /** An image parameter as the engine gives it. Default: premultiplied, top row first. */
  image?(stage: Stage, image: Picture, parameter: string, uniform: string): Picture;
  /** How a sampler is read. Without a feed, the sampler is `u_source`. */
  sampling?(feed?: Feed): Sampling;
  /** The result, where that is known without drawing. */
  known?(drawing: Drawing): Picture | undefined;
}

const FINISH: Shader = { kind: 'main', glsl: FINISH_GLSL, fade: true };

const IN_EVERY_DIALECT: Givens = {
  fxTime: TIME,
  fxPointer: POINTER,
  fxAmount: { type: 'float', read: ({ stage }) => stage.uniforms.amount },
  fxSize: { type: 'vec2', read: ({ size }) => size },
};

function samplingOf({ sampling }: Host, { feeds }: Binding): Record<string, Sampling> | undefined {
  if (!sampling) return undefined;
  const samplers = feeds.filter(({ type }) => type === 'sampler2D');
  const entries = samplers.map((feed) => [feed.key, sampling(feed)]);
  return { source: sampling(), ...Object.fromEntries(entries) };
}

/** A shader with a `main` of its own or of its host's, drawn y up and then turned upright. */
export function standalone(host: Host): Translation {
  const { fragment, vertex, image } = host;
  const sources = vertex ? [fragment.source, vertex.source] : [fragment.source];
  const binding = new Binding(sources, { ...host.givens, ...IN_EVERY_DIALECT }, host.refine);
  const shader = { ...toStandalone(host, binding), sampling: samplingOf(host, binding) };

  const run = (drawing: Drawing): Picture => {
    const { stage, picture } = drawing;
    const uniforms = binding.uniforms(
      drawing,
      image && ((given, { name, parameter }) => image(stage, given, parameter!.name, name)),
    );
    return stage.pass(shader, uniforms, { from: picture, nearest: stage.pixelated });
  };

  const draw = (stage: Stage, rect?: Rect): Picture => {
    const picture = rect ? padded(stage, stage.input, rect) : stage.input;
    const { y, width, height } = picture;
    const size: Drawing['size'] = [width / stage.density, height / stage.density];
    const drawing = { stage, picture, size };
    const known = host.known?.(drawing);
    if (known === picture) return picture;

    const result = known ?? run(drawing);
    const flip = known ? [0, 1] : [(2 * y + height) / stage.frame.height, -1];
    const amount = binding.appliesAmount ? 1 : stage.uniforms.amount;
    return stage.pass(FINISH, { result, flip, amount }, { from: picture });
  };
  return { binding, shader, draw };
}
