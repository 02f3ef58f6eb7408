import { fuzz, PARSERS } from './parsers.js';

describe('only our own errors come out of the parser of', () => {
  for (const name of Object.keys(PARSERS)) it(name, () => fuzz(name, 1, 400));
});
