import type { Quads } from '../../chain/picture.js';
import fragmentMain from './quads.fragment.glsl';
import vertexMain from './quads.vertex.glsl';

/**
 * {@link Quads} from their two entry points. This adds the `main` function of each stage, so that
 * only a page with particles loads those.
 */
export function quads({ place, paint, ...rest }: Omit<Quads, 'kind'>): Quads {
  return {
    ...rest,
    kind: 'quads',
    place: `${place}\n${vertexMain}`,
    paint: `${fragmentMain}\n${paint}`,
  };
}
