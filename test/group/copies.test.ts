import { expect } from 'chai';
import '../../entries/built-ins.js';
import '../../entries/sprite.js';
import { canvasOf, mount, showing, until } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

it('a group follows a member that another copy of the library has defined', async () => {
  // The server makes a bundle of its own of this.
  await import(new URL('/entries/group.ts', location.href).href);
  const member = `<fx-sprite src="${solid([1, 0, 0, 1], 20, 20).url}" style="display: block"></fx-sprite>`;
  const group = mount(`<fx-group effect="invert">${member}</fx-group>`).firstChild;
  await group.rendered();
  const color = () => String(bytesAt(showing(group), 10, 10));
  expect([color(), canvasOf(group.firstChild)]).to.eql(['0,255,255,255', null]);
  group.firstChild.effect = 'invert';
  await until(() => color() === '255,0,0,255');
});
