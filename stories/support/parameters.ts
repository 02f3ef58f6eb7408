import type { Parameter } from '../../chain/effect.js';
import type { Definition } from '../../chain/registry.js';

/** What a control holds. Angles are in degrees. */
export type Setting = string | number | boolean;

const UNITS: Record<string, string> = { angle: 'deg', time: 'ms' };

const isNumeric = ({ type }: Parameter): boolean =>
  ['number', 'length', 'angle', 'time'].includes(type);

const shown = ({ type }: Parameter, value: number): number =>
  +(type === 'angle' ? ((value * 180) / Math.PI).toFixed() : value);

/** A slider's range, or nothing for a parameter that has none. */
export function rangeOf(
  parameter: Parameter,
): { min: number; max: number; step: number } | undefined {
  if (!isNumeric(parameter) || parameter.min === undefined || parameter.max === undefined) return;
  const [min, max] = [shown(parameter, parameter.min), shown(parameter, parameter.max)];
  const step =
    parameter.integer || parameter.type === 'angle'
      ? 1
      : 10 ** Math.floor(Math.log10((max - min) / 100));
  return { min, max, step };
}

/** A control's first setting: a sample's text, else the default. */
export function settingOf(parameter: Parameter, sample?: string): Setting {
  if (sample !== undefined) return isNumeric(parameter) ? parseFloat(sample) : sample;
  return typeof parameter.default === 'number'
    ? shown(parameter, parameter.default)
    : parameter.default;
}

/** A setting as a user writes it. */
export const textOf = ({ type }: Parameter, setting: Setting): string =>
  `${setting}${UNITS[type] ?? ''}`;

/** The text of each setting that is not its parameter's default. */
export function changed(
  { parameters }: Definition,
  settings: Record<string, Setting | undefined>,
): Record<string, string> {
  return Object.fromEntries(
    parameters.flatMap((parameter) => {
      const setting = settings[parameter.name] ?? '';
      return setting === '' || setting === settingOf(parameter)
        ? []
        : [[parameter.name, textOf(parameter, setting)]];
    }),
  );
}
