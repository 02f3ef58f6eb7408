import { atLine } from './errors.js';
import type { Token } from './tokens.js';

/** What a shader lacks, and could run with: a dialect, or a file that it includes. */
export type Missing = { dialect: string } | { url: string };

/** A shader that cannot run here. Like a compile error, it goes to the elements that use it. */
export class Refusal extends Error {
  readonly missing?: Missing;

  constructor(message: string, missing?: Missing) {
    super(message);
    this.missing = missing;
  }
}

export function refuseAt({ line }: Token, message: string, missing?: Missing): never {
  throw new Refusal(atLine(line, message), missing);
}
