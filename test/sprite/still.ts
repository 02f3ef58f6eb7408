import { quiet } from '../support/spy.js';
import { sprite } from '../support/page.js';

export async function still(attributes) {
  const element = sprite(attributes);
  await element.rendered();
  await quiet();
  return element;
}
