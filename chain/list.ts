import type { Parameter, ParameterType } from './effect.js';
import { allDefinitions, type Definition } from './registry.js';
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

/** A preset is animated if one of its members is. */
function isAnimated(definition: Definition): boolean {
  if (!('chain' in definition)) return definition.animated;
  const steps = resolveChain(definition.name, '', {
    color: () => [0, 0, 0, 0],
    problems: [],
    arrivals: [],
  });
  return steps.some(({ effect }) => effect.animated);
}

function parameterInfo(parameter: Parameter): ParameterInfo {
  const { name, min, max, options } = parameter;
  const type = parameter.listedAs ?? parameter.type;
  const info: ParameterInfo = { name, type, default: parameter.default, min, max };
  if (options) info.options = [...options];
  return info;
}

/** Every effect and preset that is defined now. */
export function listEffects(): EffectInfo[] {
  return allDefinitions().map((definition) => ({
    name: definition.name,
    description: definition.description,
    animated: isAnimated(definition),
    parameters: definition.parameters.map(parameterInfo),
  }));
}
