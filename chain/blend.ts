import type { Parameter, Step, Value } from './effect.js';
import { MAX_EFFECTS } from './parse.js';
import { clamp, clampToParameter } from './values.js';

const ALPHA = 3;

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Premultiplied, as in CSS: a transparent end lends no colour. */
function blendColor(from: readonly number[], to: readonly number[], t: number): number[] {
  const alpha = lerp(from[ALPHA], to[ALPHA], t);
  const channel = (i: number): number =>
    lerp(from[i] * from[ALPHA], to[i] * to[ALPHA], t) / (alpha || 1);
  return [channel(0), channel(1), channel(2), alpha];
}

function blendValue(parameter: Parameter, from: Value, to: Value, t: number): Value {
  if (typeof to === 'number') return clampToParameter(lerp(from as number, to, t), parameter);
  if (typeof to !== 'object') return to;
  const start = from as readonly number[];
  if (parameter.type === 'color') return blendColor(start, to, clamp(t, 0, 1));
  return to.map((item, i) => lerp(start[i], item, t));
}

/** Words, images and lists of another length have nothing in between. */
function canBlendValues(from: Value, to: Value): boolean {
  if (typeof from === 'object') return from.length === (to as readonly number[]).length;
  return typeof from === 'number' || from === to;
}

const maskUrls = ({ masks }: Step): string | undefined => masks?.map(({ url }) => url).join('\n');

function canBlendSteps(from: Step, to: Step): boolean {
  return (
    from.id === to.id &&
    from.effect === to.effect &&
    maskUrls(from) === maskUrls(to) &&
    to.effect.parameters.every(({ name }) => canBlendValues(from.values[name], to.values[name]))
  );
}

function blendStep(from: Step, to: Step, t: number): Step {
  const values: Record<string, Value> = {};
  for (const parameter of to.effect.parameters) {
    const { name } = parameter;
    values[name] = blendValue(parameter, from.values[name], to.values[name], t);
  }
  return { ...to, values };
}

function withValue(step: Step, name: string, value: Value): Step {
  return { ...step, values: { ...step.values, [name]: value } };
}

function scaleAmount(step: Step, factor: number): Step {
  return withValue(step, 'amount', clamp((step.values.amount as number) * factor, 0, 1));
}

/**
 * The chain at `t` between two. The values of a step that is in both are interpolated; any other step
 * fades in or out by its amount. Both orders are kept.
 */
export function blend(from: readonly Step[], to: readonly Step[], t: number): Step[] {
  // A change that is interrupted again and again would pile up steps that are fading out.
  const oldestKept = from.length - MAX_EFFECTS;
  const fadingOut = (start: number, end: number): Step[] =>
    from.slice(Math.max(start, oldestKept), end).map((step) => scaleAmount(step, 1 - t));

  const steps: Step[] = [];
  let next = 0;
  for (const step of to) {
    const match = from.findIndex((old, i) => i >= next && canBlendSteps(old, step));
    if (match < 0) {
      steps.push(scaleAmount(step, t));
      continue;
    }
    steps.push(...fadingOut(next, match), blendStep(from[match], step, t));
    next = match + 1;
  }
  steps.push(...fadingOut(next, from.length));
  return steps;
}

/** A chain that is played once: each step at the progress `t` or, without one, at a share of its amount. */
export function played(steps: readonly Step[], t: number, share = 1 - t): Step[] {
  return steps.map((step) => {
    const progress = step.effect.parameters.find(
      ({ name, type }) => name === 'progress' && type === 'number',
    );
    if (!progress) return scaleAmount(step, share);
    return withValue(step, 'progress', clampToParameter(t, progress));
  });
}
