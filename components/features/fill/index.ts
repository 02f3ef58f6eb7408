// `fill`: a flat colour as the picture, where there is no other source.
import { quote } from '../../../chain/suggest.js';
import { fillSource } from '../../../sources/fill.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { dependsOnElement, parseColor } from '../../css/color.js';

function create(context: FeatureContext): Feature {
  const { host, settings } = context;
  return {
    providesSource: (image) => !image && host.hasAttribute('fill'),
    selectSource() {
      const fill = host.getAttribute('fill')!.trim();
      if (!parseColor(dependsOnElement(fill) ? 'black' : fill)) {
        throw new Error(`Bad value ${quote(fill)} for fill. Write a CSS colour.`);
      }
      return fillSource(() => context.style.color(fill)!, settings);
    },
  };
}

export default { name: 'fill', create } satisfies FeatureDefinition;
