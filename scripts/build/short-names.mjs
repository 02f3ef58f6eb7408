/**
 * Internal properties, and what the build calls them. Copies of the library hand objects to each other (chain/shared.ts),
 * so every build and every release must agree: add pairs, but never change or reuse one. To take out a name that is
 * still in use, raise the number in chain/shared.ts. test/package/short-names.node.mjs checks that each is safe to rename.
 */
export const SHORT_NAMES = {
  pass: 'e', element: 't', problems: 'n', idle: 'r', surface: 'i', fullWidth: 'a', fullHeight: 'o', libs: 's',
  invalidate: 'c', own: 'l', version: 'u', json: 'd', stage: 'f', ownAmount: 'p', grow: 'm', page: 'g', keep: '_',
  painter: 'v', pool: 'b', fragment: 'S', grown: 'C', images: 'T', pending: 'E', media: 'D', child: 'O', lost: 'k',
  program: 'A', client: 'j', clips: 'M', pixels: 'N', lease: 'P', settings: 'F', scene: 'I', picture: 'L', exact: 'R',
  imageSize: 'z', doubt: 'B', clocked: 'V', maxSize: 'H', inputs: 'U', premultiplied: 'W', explain: 'G', stale: 'K',
  begin: 'q', moving: 'J', selection: 'Y', parameter: 'X', texels: 'Z', collect: 'Q', outcome: 'ee', root: 'te',
  tainted: 'ne', internals: 'ie', plays: 'ae', viewer: 'oe', endLease: 'se', file: 'ce', token: 'le', framebuffer: 'ue',
  painted: 'fe', job: 'pe', calls: 'ge', ended: '_e', sampling: 've', naturalSize: 'Se', tokens: 'Ce', givens: 'Te',
  failure: 'Ee', dispose: 'De', planned: 'Oe', dropSpares: 'ke', arrivals: 'Ae', upcoming: 'je', advance: 'Me', reduced: 'Ne',
  container: 'Pe', crop: 'Fe', rest: 'Ie', release: 'Le', names: 'Re', longest: 'ze', largest: 'Be', failures: 'Ve',
  leasing: 'He', probe: 'Ue', stateEffects: 'We', concern: 'Ge', bitmaps: 'Ke', spare: 'qe', changeChain: 'Je',
  dropTextures: 'Ye', enclosed: 'Xe', presented: 'Ze', unpark: 'Qe', moves: 'et', header: 'tt', retired: 'nt', binding: 'rt',
  qualifiers: 'ot', changed: 'st', holds: 'ct', shared: 'lt', holdPrograms: 'ut', args: 'dt', listen: 'ft', absolute: 'pt',
  chains: 'mt', approach: 'gt', watchCanvas: '_t', observeSize: 'vt', setNear: 'bt', flush: 'St', setSize: 'Ct',
  constants: 'Tt', macros: 'Et', maxArea: 'Dt', evict: 'Ot', invalidateAll: 'kt', pingpong: 'At', dropUnusedColors: 'jt',
  forgetUpcoming: 'Mt', refresh: 'Nt', offer: 'Pt', activate: 'Ft', retrySheet: 'It', attributeChanged: 'Lt', setSeen: 'Rt',
  park: 'zt', born: 'Bt', settle: 'Vt', upload: 'Ht', sample: 'Ut', warm: 'Wt', giveBack: 'Gt',
};
