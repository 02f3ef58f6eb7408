// What a group holds on to, what it shows on paper, and how its work grows.
import { expect } from 'chai';
import '../../entries/index.js';
import { devTools, isWebKit, itWithDevTools, screenshot } from '../support/browser.js';
import { canvasOf, frames, mount, until } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

const red = solid([1, 0, 0, 1], 40, 40).url;

const isFreed = (reference: WeakRef<object>) =>
  until(async () => {
    await devTools('HeapProfiler.collectGarbage');
    return !reference.deref();
  }, 'its collection');

describe('what leaves is freed:', () => {
  itWithDevTools('a group that holds an element which is never defined', async () => {
    async function showAndRemove() {
      const group = mount(
        '<fx-group effect="invert"><never-defined>a</never-defined></fx-group>',
      ).firstChild;
      await group.rendered();
      await frames(3);
      group.remove();
      return new WeakRef(group);
    }
    await isFreed(await showAndRemove());
  });

  itWithDevTools('an element with a shadow root, from a group that stays', async () => {
    const group = mount('<fx-group effect="invert">Stays</fx-group>').firstChild;
    async function showAndRemove() {
      const guest = group.appendChild(document.createElement('a-guest'));
      guest.attachShadow({ mode: 'open' }).innerHTML = '<u>Goes</u>';
      await group.rendered();
      await frames(3);
      guest.remove();
      return new WeakRef(guest);
    }
    await isFreed(await showAndRemove());
  });
});

describe('on paper', () => {
  itWithDevTools("a group has the paper's layout and colours, and its members", async () => {
    const parent =
      mount(`<style>@media print { .title { width: 60px !important; color: lime } }</style>
      <fx-group class="title" effect="invert" style="width: 300px; font: 40px/40px DejaVu Sans">██ ██
        <fx-sprite src="${red}" effect="invert"></fx-sprite></fx-group>`);
    const group = parent.lastChild;
    await group.rendered();
    await frames(3);
    dispatchEvent(new Event('beforeprint'));
    // A browser lays the pages out at once, with no frame in between.
    expect([!!canvasOf(group), !!canvasOf(group.lastChild)]).to.eql([false, true]);
    await devTools('Emulation.setEmulatedMedia', { media: 'print' });
    try {
      const screen = await screenshot();
      const { x, y } = group.getBoundingClientRect();
      const member = group.lastChild.getBoundingClientRect();
      const at = (left: number, top: number) => bytesAt(screen, Math.round(left), Math.round(top));
      expect(at(x + 15, y + 60)).to.eql([0, 255, 0, 255]);
      expect(at(member.x + 20, member.y + 20)).to.eql([0, 255, 255, 255]);
    } finally {
      await devTools('Emulation.setEmulatedMedia', { media: '' });
      dispatchEvent(new Event('afterprint'));
    }
    await until(() => canvasOf(group) && !canvasOf(group.lastChild));
  });
});

describe('the work for a long text', () => {
  it('does not grow with its length, however often it changes direction', async () => {
    const { getClientRects } = Range.prototype;
    let measured = 0;
    Range.prototype.getClientRects = function () {
      measured++;
      return getClientRects.call(this);
    };
    try {
      // WebKitGTK 2.50 itself takes 15 times as long to lay out 4 times as much of this.
      const runs = isWebKit ? 400 : 3980;
      const html = `<fx-text effect="invert" style="width: 700px; font-size: 6px; word-break: break-all">`;
      const text = mount(`${html}${'aאbב1'.repeat(runs)}</fx-text>`).firstChild;
      await text.rendered();
      expect([text.error, !!canvasOf(text), measured]).to.eql([null, true, 0]);
    } finally {
      Range.prototype.getClientRects = getClientRects;
    }
  });
});
