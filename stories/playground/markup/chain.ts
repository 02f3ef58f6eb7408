// Steps as the text of a chain. That text goes into an attribute and into CSS, so a value must not
// be able to end its effect, name a URL or leave a declaration.
import type { Parameter } from '../../../chain/effect.js';
import { split } from '../../../chain/parse.js';
import { findEffect } from '../model/effects.js';
import { type Look, SHADER_NAME, type Step, valueIn } from '../model/look.js';

/** The URL of a file, if that is here. */
export type Locate = (name: string) => string | undefined;

const PLAIN_CHARACTERS = /^[-+*/%#.,()\w ]*$/;
const INNERMOST_CALL = /\([^()]*\)/g;

/** Whether the text is no more than numbers, words and closed calls such as `rgb(0 0 0 / 50%)`. */
export function isPlain(text: string): boolean {
  if (!PLAIN_CHARACTERS.test(text) || /url|\/\*/i.test(text)) return false;
  let outside = text;
  while (outside.search(INNERMOST_CALL) >= 0) outside = outside.replace(INNERMOST_CALL, '');
  return !/[()/]/.test(outside);
}

function valueText({ type }: Parameter, value: string, locate: Locate): string | undefined {
  if (type === 'image') {
    const url = locate(value);
    return url && `url(${url})`;
  }
  // A comma would start the next argument.
  return isPlain(value) ? split(value, /,/).join(' ') : undefined;
}

function stepText(step: Step, look: Look, locate: Locate): string {
  const args = (findEffect(step.name, look)?.parameters ?? []).flatMap((parameter) => {
    const value = valueIn(step, parameter.name);
    const text = value && valueText(parameter, value, locate);
    return text ? [`${parameter.name}: ${text}`] : [];
  });
  return args.length ? `${step.name}(${args.join(', ')})` : step.name;
}

/** The steps that apply. An unknown effect is among them, for the element to report. */
export function activeSteps(steps: readonly Step[], look: Look): Step[] {
  const mayRun = ({ name }: Step): boolean => name !== SHADER_NAME || !!findEffect(name, look);
  return steps.filter((step) => !step.off && mayRun(step));
}

export function chainText(steps: readonly Step[], look: Look, locate: Locate): string {
  return activeSteps(steps, look)
    .map((step) => stepText(step, look, locate))
    .join(' ');
}
