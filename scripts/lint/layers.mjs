// Which folder may import which. docs/architecture.md has the reasons.

const CHAIN = ['chain'];
const PLAN = [...CHAIN, 'renderer/plan'];
const GL = [...PLAN, 'renderer/gl'];
const BELOW_COMPONENTS = [...GL, 'renderer/display', 'dialects', 'sources'];
/** Helpers that know no element and no controller. */
const HELPERS = [...BELOW_COMPONENTS, 'components/attributes', 'components/css', 'components/dom'];
const CONTROLLERS = [...HELPERS, 'components/controllers'];
const BASE = [...CONTROLLERS, 'components/base'];

/**
 * Besides itself, a folder may import from those in `imports`, and only types from those in `types`.
 * `components/*` stands for each folder there that is not listed: an element's, or a feature's.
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
  'components/controllers': { imports: HELPERS },
  'components/base': { imports: CONTROLLERS },
  'components/content': { imports: BASE },
  'components/text': { imports: [...BASE, 'components/content'] },
  'components/group': { imports: [...BASE, 'components/content'] },
  'components/*': { imports: BASE },
  entries: { imports: [...BELOW_COMPONENTS, 'autoloader', 'bake', 'components', 'shaders'] },
};

export const SOURCE_FILES = Object.keys(LAYERS).map((folder) => `${folder}/**/*.ts`);
