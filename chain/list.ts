import type { ParameterType } from './effect.js';
import { allDefinitions } from './registry.js';
import { resolveChain } from './resolve.js';

export interface ParameterInfo {
  name: string;
  type: ParameterType;
  /** A number (pixels, radians or milliseconds), a boolean, or text as in an attribute. */
  default: number | boolean | string;
  /** The useful range of a numeric parameter. */
  min?: number;
  max?: number;
  /** A keyword's words. */
  options?: string[];
}

export interface EffectInfo {
  name: string;
  description: string;
  /** It can follow the clock. */
  animated: boolean;
  /** In positional order. */
  parameters: ParameterInfo[];
}

/** Every effect and preset that is defined now. */
export function listEffects(): EffectInfo[] {
  return allDefinitions().map((definition) => ({
    name: definition.name,
    description: definition.description,
    animated:
      'chain' in definition
        ? resolveChain(definition.name, '', {
            color: () => [0, 0, 0, 0],
            problems: [],
            arrivals: [],
          }).some(({ effect }) => effect.animated)
        : definition.animated,
    parameters: definition.parameters.map(({ name, type, default: value, min, max, options }) => ({
      name,
      type,
      default: value,
      min,
      max,
      ...(options && { options: [...options] }),
    })),
  }));
}
