// For workarounds whose cause no feature test shows.
import { memo } from '../../chain/memo.js';

const supports = memo((condition) => CSS.supports(condition));

export const isFirefox = (): boolean => supports('-moz-orient: block');
export const isWebKit = (): boolean => supports('hanging-punctuation: first');
