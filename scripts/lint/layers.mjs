// Which folder may import which. docs/architecture.md has the reasons.

const CHAIN = ['chain'];
const PLAN = [...CHAIN, 'renderer/plan'];
const GL = [...PLAN, 'renderer/gl'];
const BELOW_COMPONENTS = [...GL, 'renderer/display', 'dialects', 'sources'];
/** Helpers that know no element and no controller. */
const HELPERS = [...BELOW_COMPONENTS, 'components/attributes', 'components/css', 'components/dom'];
const CORE = [...HELPERS, 'components/core'];
const FEATURE = [...CORE, 'components/features/lib'];
const BASE = [...CORE, 'components/features', 'components/layout', 'components/base'];

/**
 * Besides itself, a folder may import from those in `imports`, and only types from those in `types`.
 * A `*` stands for each folder there that is not listed: a feature's, or an element's.
 */
export const LAYERS = {
  chain: { imports: [] },
  shaders: { imports: CHAIN },
  dialects: { imports: CHAIN },
  sources: { imports: [], types: CHAIN },
  'renderer/plan': { imports: CHAIN, types: ['sources'] },
  'renderer/gl': { imports: PLAN, types: ['sources'] },
  'renderer/display': { imports: GL, types: ['sources'] },
  bake: { imports: [...GL, 'sources'] },
  autoloader: { imports: CHAIN },
  'components/attributes': { imports: HELPERS },
  'components/css': { imports: HELPERS },
  'components/dom': { imports: HELPERS },
  'components/core': { imports: HELPERS },
  'components/layout': { imports: CORE },
  'components/features/*': { imports: FEATURE },
  'components/base': { imports: BASE },
  'components/content': { imports: BASE },
  'components/text': { imports: [...BASE, 'components/content'] },
  'components/group': { imports: [...BASE, 'components/content'] },
  'components/*': { imports: BASE },
  preload: { imports: [...BASE, 'bake'] },
  entries: {
    imports: [...BELOW_COMPONENTS, 'autoloader', 'bake', 'components', 'preload', 'shaders'],
  },
};

export const SOURCE_FILES = Object.keys(LAYERS).map((folder) => `${folder}/**/*.ts`);
