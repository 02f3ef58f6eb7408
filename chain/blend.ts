import type { Parameter, Step, Value } from './effect.js';
import { MAX_EFFECTS } from './parse.js';
import { hold } from './values.js';

const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

function blendValue(parameter: Parameter, from: Value, to: Value, t: number): Value {
  if (typeof to === 'number') return hold(lerp(from as number, to, t), parameter);
  if (typeof to !== 'object') return to;
  const start = from as readonly number[];
  if (parameter.type !== 'color') return to.map((item, i) => lerp(start[i], item, t));
  // Premultiplied, as in CSS: a transparent end lends no colour.
  const share = Math.min(Math.max(t, 0), 1);
  const alpha = lerp(start[3], to[3], share);
  return to.map((item, i) =>
    i === 3 ? alpha : lerp(start[i] * start[3], item * to[3], share) / (alpha || 1),
  );
}

/** Words, images and lists of another length have nothing in between. */
function canGlide(from: Step, to: Step): boolean {
  return (
    from.id === to.id &&
    from.effect === to.effect &&
    to.effect.parameters.every(({ name }) => {
      const [a, b] = [from.values[name], to.values[name]];
      return typeof a === 'object'
        ? a.length === (b as typeof a).length
        : typeof a === 'number' || a === b;
    })
  );
}

function scaled(step: Step, share: number): Step {
  return {
    ...step,
    values: {
      ...step.values,
      amount: Math.min(Math.max((step.values.amount as number) * share, 0), 1),
    },
  };
}

/** The chain at `t` between two: steps in both glide, and the others ramp their amount. Both orders are kept. */
export function blend(from: readonly Step[], to: readonly Step[], t: number): Step[] {
  const steps: Step[] = [];
  let next = 0;
  const leave = (until: number): void => {
    // A change that is interrupted again and again would pile up steps that are leaving.
    for (; next < until; next++)
      if (from.length - next <= MAX_EFFECTS) steps.push(scaled(from[next], 1 - t));
  };
  for (const step of to) {
    const at = from.findIndex((old, i) => i >= next && canGlide(old, step));
    if (at < 0) {
      steps.push(scaled(step, t));
      continue;
    }
    leave(at);
    const old = from[next++].values;
    const values = step.effect.parameters.map((p) => [
      p.name,
      blendValue(p, old[p.name], step.values[p.name], t),
    ]);
    steps.push({ ...step, values: Object.fromEntries(values) });
  }
  leave(from.length);
  return steps;
}

/** A chain that is played once, at `t`: `progress` runs up or, without one, the amount runs down. */
export function played(steps: readonly Step[], t: number): Step[] {
  return steps.map((step) => {
    const progress = step.effect.parameters.find(
      ({ name, type }) => name === 'progress' && type === 'number',
    );
    return progress
      ? { ...step, values: { ...step.values, progress: hold(t, progress) } }
      : scaled(step, 1 - t);
  });
}
