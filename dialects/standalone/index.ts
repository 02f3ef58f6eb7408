import type { Alpha, Picture, Sampling, Shader, Stage, Wrap } from '../../chain/picture.js';
import type { Translation } from '../dialect.js';
import { Binding, type Feed, type Refine } from '../uniforms/binding.js';
import { type Drawing, type Givens, POINTER, TIME } from '../uniforms/givens.js';
import AVERAGE_GLSL from './average.glsl';
import FINISH_GLSL from './finish.glsl';
import { FIT, fitted } from './fit.js';
import { artInput, drawnInput, type Input } from './input.js';
import { dataPass } from './passes.js';
import { type ProgramCode, toStandalone } from './program.js';

/** What another engine would do around a user's code. */
export interface Host extends ProgramCode {
  /** That of image parameters, and of the art where it can be had. */
  alpha: Alpha;
  /** First in a chain, the shader reads the art's own texels. That takes a `vertex`. */
  readsArt?: boolean;
  /** The picture's. */
  wrap: Wrap;
  refine?: Refine;
  /** The picture as the engine gives it. Default: as it is. */
  picture?(stage: Stage, input: Input): Picture;
  /** An image parameter as the engine gives it. Default: top row first. */
  image?(stage: Stage, image: Picture, parameter: string, uniform: string): Picture;
  /** How a sampler is read. Without a feed, the sampler is `u_source`. */
  sampling?(feed?: Feed): Sampling;
  /** The result, where that is known without drawing. */
  known?(drawing: Drawing): Picture | undefined;
}

const FINISH: Shader = { kind: 'main', glsl: FINISH_GLSL, fade: true };
const AVERAGE = /* @__PURE__ */ dataPass(AVERAGE_GLSL);

const IN_EVERY_DIALECT: Givens = {
  fxTime: TIME,
  fxPointer: POINTER,
  fxAmount: { type: 'float', read: ({ stage }) => stage.uniforms.amount },
  fxSize: { type: 'vec2', read: ({ size }) => size },
};

function samplingOf({ sampling, wrap }: Host, { feeds }: Binding): Record<string, Sampling> {
  const of = (feed?: Feed): Sampling => ({
    wrap: feed?.parameter?.data ? 'clamp' : wrap,
    ...sampling?.(feed),
  });
  const samplers = feeds.filter(({ type }) => type === 'sampler2D');
  return { source: of(), ...Object.fromEntries(samplers.map((feed) => [feed.key, of(feed)])) };
}

function drawingOf(host: Host, stage: Stage, input: Input): Drawing {
  const { place, rect, texels, samples } = input;
  return {
    stage,
    picture: host.picture?.(stage, input) ?? input.picture,
    place,
    rect,
    size: [rect.width / stage.density, rect.height / stage.density],
    texels,
    density: [stage.density * samples[0], stage.density * samples[1]],
  };
}

/** A shader with a `main` of its own or of its host's, drawn y up and then turned upright. */
export function standalone(host: Host): Translation {
  const { fragment, vertex, image, alpha, refine } = host;
  const sources = vertex ? [fragment.source, vertex.source] : [fragment.source];
  const givens = { ...host.givens, ...IN_EVERY_DIALECT, ...(vertex && { fxFit: FIT }) };
  const binding = new Binding(sources, { givens, alpha, refine });
  const code = { ...host, givens, vertex: vertex && fitted(vertex) };
  const shader = { ...toStandalone(code, binding), sampling: samplingOf(host, binding) };

  const run = (drawing: Drawing, { rect, nearest, samples }: Input): Picture => {
    const { stage, picture: from } = drawing;
    const uniforms = binding.uniforms(
      drawing,
      image && ((given, { name, parameter }) => image(stage, given, parameter!.name, name)),
    );
    const [across, down] = samples;
    if (across * down === 1) return stage.pass(shader, uniforms, { from, rect, nearest });

    const fine = { x: 0, y: 0, width: rect.width * across, height: rect.height * down };
    const sampled = stage.pass(shader, uniforms, { from, rect: fine, nearest, fixedSize: true });
    return stage.pass(AVERAGE, { block: samples }, { from: sampled, rect });
  };

  const draw = (stage: Stage, padding: number): Picture => {
    const input = (host.readsArt && artInput(stage, padding, alpha)) || drawnInput(stage, padding);
    const drawing = drawingOf(host, stage, input);
    const known = host.known?.(drawing);
    if (known === drawing.picture) return known;

    const result = known ?? run(drawing, input);
    const flip = known ? [0, 1] : [(2 * result.y + result.height) / stage.frame.height, -1];
    const amount = binding.appliesAmount ? 1 : stage.uniforms.amount;
    const growth = padding ? { rect: stage.grown(padding), clear: true } : {};
    return stage.pass(FINISH, { result, flip, amount }, growth);
  };
  return { binding, shader, draw };
}
