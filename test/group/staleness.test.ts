import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { click, releaseMouse } from '../support/browser.js';
import { folder, otherOrigin, requestCount, requestLog, serve } from '../support/files.js';
import { canvasOf, frames, mount, showing, until } from '../support/page.js';
import { bytesAt, solid, toBlob } from '../support/pixels.js';
import { box } from './content.js';

const red = solid([1, 0, 0, 1], 40, 40);
const blue = solid([0, 0, 1, 1], 40, 40);
/** What `invert` makes of red and of blue. */
const [OF_RED, OF_BLUE, CLEAR] = ['0,255,255,255', '255,255,0,255', '0,0,0,0'];

const colorIn = (group, x = 20) => canvasOf(group) && String(bytesAt(showing(group), x, 20));
const becomes = (group, color: string, x?: number) => until(() => colorIn(group, x) === color);

/** `$` in `page` stands for the group. */
async function groupIn(page: string, content: string) {
  const group = `<fx-group effect="invert" style="display: flex; width: 80px; height: 40px">${content}</fx-group>`;
  const parent = mount(page.replace('$', group));
  const subject = parent.querySelector('fx-group');
  await subject.rendered();
  await quiet();
  return { parent, subject };
}

describe('a group follows a restyle by', () => {
  const TILE = '<div class="tile"></div>';
  const sheet = (selector: string, around = (rule) => rule) =>
    `<style>.tile { width: 40px; background: red } ${around(`${selector} .tile { background: blue }`)}</style>`;
  const CASES: Record<string, [page: string, change: (parent) => unknown]> = {
    'any attribute of an ancestor': [
      `${sheet('[team]')}$`,
      (parent) => parent.setAttribute('team', ''),
    ],
    'a class of a sibling': [
      `${sheet('.on ~ *')}<p></p>$`,
      (parent) => (parent.children[1].className = 'on'),
    ],
    'an element far away': [
      `${sheet('body:has(.flag)')}<p></p>$`,
      (parent) => (parent.children[1].innerHTML = '<i class="flag"></i>'),
    ],
    'a new <style> in the body': [`${sheet('never')}$`, () => mount(sheet('div'))],
    'new text in a <style>': [
      `${sheet('never')}$`,
      (parent) => parent.firstChild.append('.tile { background: blue }'),
    ],
    'a container query': [
      `${sheet('*', (rule) => `@container (width < 200px) { ${rule} }`)}<div style="container-type: inline-size">$</div>`,
      (parent) => (parent.style.width = '150px'),
    ],
    'a rule that a script inserts as it changes the page': [
      `${sheet('never')}<p></p>$`,
      (parent) => {
        parent.firstChild.sheet.insertRule('div.tile { background: blue }');
        parent.children[1].className = 'rendered';
      },
    ],
  };
  for (const [title, [page, change]] of Object.entries(CASES)) {
    it(title, async () => {
      const { parent, subject } = await groupIn(page, TILE);
      expect(colorIn(subject)).to.equal(OF_RED);
      change(parent);
      await becomes(subject, OF_BLUE);
    });
  }

  it('a box that is ticked, by the user or by a script, and hides a member', async () => {
    const { parent, subject } = await groupIn(
      '<style>div:has(:checked) .worn { display: none }</style><input type="checkbox">$',
      `<fx-sprite class="worn" src="${red.url}"></fx-sprite>`,
    );
    const input = parent.querySelector('input');
    for (const toggle of [() => click(input), () => (input.checked = !input.checked)]) {
      await toggle();
      await becomes(subject, CLEAR);
      await toggle();
      await becomes(subject, OF_RED);
    }
    await releaseMouse();
  });

  it('nothing that no selector can see', async () => {
    const { parent } = await groupIn(`${sheet('never')}<p></p>$`, TILE);
    // The check for the new stylesheet may come late, and spoil a first try.
    await until(async () => {
      await quiet();
      const { styleReads, frames: asked } = await count(async () => {
        parent.children[1].classList.toggle('busy');
        await new Promise((resolve) => setTimeout(resolve, 250));
      });
      return !styleReads && !asked;
    }, 'a change that causes no work');
  });
});

it('a group follows a change that also makes it taller by less than a pixel', async () => {
  const { subject } = await groupIn('$', box('background: red'));
  subject.style.height = '40.4px';
  subject.firstChild.style.background = 'blue';
  await becomes(subject, OF_BLUE);
});

describe('the files of a group', () => {
  it('show where the browser paints one that is new to it', async () => {
    const { subject } = await groupIn('$', box('background: red'));
    subject.innerHTML = `<img src="${solid([0, 0, 1, 1], 41, 40).url}" style="filter: opacity(1)">`;
    await becomes(subject, OF_BLUE);
  });

  it('hold up only their own box', async () => {
    const { subject } = await groupIn('$', box('background: red') + box(''));
    const url = await serve('slow.png', await toBlob(red), { hold: true });
    subject.lastChild.style.background = `url(${url})`;
    await until(() => requestCount(url));
    subject.firstChild.style.background = 'blue';
    await becomes(subject, OF_BLUE);
  });

  it('show when they come late', async () => {
    const { subject } = await groupIn('$', box(''));
    subject.firstChild.style.background = `url(${await serve('late.png', await toBlob(red), { delay: 400 })})`;
    await becomes(subject, OF_RED);
  });

  it('are asked for again by redraw(), after a failure', async () => {
    const path = `${folder()}later.png`;
    const { subject } = await groupIn('$', box(`background: url(${path})`));
    expect(subject.error.message).to.include('404');
    await serve(path, await toBlob(red));
    subject.redraw();
    await becomes(subject, OF_RED);
    expect(subject.error).to.equal(null);
  });

  it('keep the picture of an <img> until its next one has come', async () => {
    const { subject } = await groupIn('$', `<img src="${red.url}" width="40" height="40">`);
    subject.firstChild.src = await serve('next.png', await toBlob(blue), { delay: 300 });
    const seen = new Set();
    await until(() => seen.add(colorIn(subject)).has(OF_BLUE));
    expect([...seen]).to.eql([OF_RED, OF_BLUE]);
  });

  it('take no request for an <img> whose pixels can be read', async () => {
    const headers = { 'Access-Control-Allow-Origin': '*' };
    const [near, far] = [
      await serve('a.png', await toBlob(red)),
      await serve('b.png', await toBlob(blue), { headers }),
    ];
    const { subject } = await groupIn(
      '$',
      `<img src="${near}"><img src="${otherOrigin(far)}" crossorigin>`,
    );
    expect([colorIn(subject), colorIn(subject, 60)]).to.eql([OF_RED, OF_BLUE]);
    expect([await requestCount(near), await requestCount(far)]).to.eql([1, 1]);
  });

  it('are asked for under the referrer policy of an <img> whose pixels cannot', async () => {
    const url = await serve('far.png', await toBlob(red), {
      headers: { 'Access-Control-Allow-Origin': '*' },
    });
    const { subject } = await groupIn(
      '$',
      `<img src="${otherOrigin(url)}" referrerpolicy="no-referrer">`,
    );
    expect(colorIn(subject)).to.equal(OF_RED);
    expect((await requestLog(url)).filter(({ referer }) => referer)).to.eql([]);
  });
});

describe('a group lets go of', () => {
  it('a member that leaves during an endless animation', async () => {
    const { subject } = await groupIn(
      '$',
      `<fx-sprite src="${red.url}"></fx-sprite>${box('background: blue')}`,
    );
    const member = subject.firstChild;
    const animation = member.animate(
      { opacity: [0.2, 1] },
      { duration: 500, iterations: Infinity },
    );
    await until(async () => (await count(() => frames(2))).draws);
    member.remove();
    await quiet();
    animation.cancel();
  });
});
