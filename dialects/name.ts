import { quote } from '../chain/suggest.js';

/** An effect's attributes start with its name, and these already start others. */
const REFUSED = /^(effect|hover|focus|active|checked|disabled|slice|aria|data|none)$/;

/** The name as chains know it. It throws on one that no chain could use. */
export function effectName(given: unknown): string {
  const name = typeof given === 'string' ? given.trim().toLowerCase() : '';
  if (!/^[a-z][\w-]{0,99}$/.test(name)) {
    throw new Error(
      `${quote(`${given ?? ''}`)} cannot name an effect. Use a letter, then up to 99 letters, digits or hyphens.`,
    );
  }
  if (REFUSED.test(name))
    throw new Error(`The name "${name}" is reserved. Use another, such as "my-${name}".`);
  return name;
}
