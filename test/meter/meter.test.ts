import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { accessibleNodes, itWithDevTools, screenshot, withMedia } from '../support/browser.js';
import { otherOrigin, serve } from '../support/files.js';
import { canvasOf, drawn, frames, mount, showing, until } from '../support/page.js';
import { bytesAt, crop, picture, type Pixels, solid, toBlob } from '../support/pixels.js';

const LETTERS = {
  '255,0,0,255': 'R',
  '0,255,0,255': 'G',
  '0,0,255,255': 'B',
  '0,255,255,255': 'c',
  '255,0,255,255': 'm',
  '255,255,0,255': 'y',
  '0,0,0,255': 'k',
  '0,0,0,0': '.',
};
const COLORS = { R: [1, 0, 0, 1], G: [0, 1, 0, 1], B: [0, 0, 1, 1], '.': [0, 0, 0, 0] };

const art = (...rows: string[]) =>
  picture(rows[0].length, rows.length, (x, y) => COLORS[rows[y][x]]).url;
const letterAt = (pixels: Pixels, x: number, y: number) =>
  LETTERS[`${bytesAt(pixels, x, y)}`] ?? '?';
const rowOf = (pixels: Pixels, y = 0) =>
  Array.from({ length: pixels.width }, (_, x) => letterAt(pixels, x, y)).join('');
const columnOf = (pixels: Pixels) =>
  Array.from({ length: pixels.height }, (_, y) => letterAt(pixels, 0, y)).join('');

const BAR = solid([1, 0, 0, 1], 10, 10).url;

function meter(attributes: string, parent = mount()) {
  parent.insertAdjacentHTML('beforeend', `<fx-meter ${attributes}></fx-meter>`);
  return parent.lastElementChild as HTMLElementTagNameMap['fx-meter'];
}
const row = async (attributes: string) => rowOf(await drawn(meter(attributes)));
const showsRow = (element, expected: string) =>
  until(() => canvasOf(element) && rowOf(showing(element)) === expected, expected);

describe('a meter', () => {
  it('is cut at its value, and looks empty or full only when it is', async () => {
    const rows = [];
    for (const value of [0, 0.1, 30, 99.9, 100]) {
      rows.push(await row(`src="${BAR}" max="100" value="${value}" empty-effect="invert"`));
    }
    expect(rows).to.eql(['cccccccccc', 'Rccccccccc', 'RRRccccccc', 'RRRRRRRRRc', 'RRRRRRRRRR']);
    expect(await row(`src="${BAR}" value="0.3"`)).to.equal('RRR.......');
  });

  it('runs its chain on all its parts together', async () => {
    expect(await row(`src="${BAR}" value=".3" empty-effect="invert" effect="invert"`)).to.equal(
      'cccRRRRRRR',
    );
  });

  it('has the numbers of a <meter>, and names a value that is none', async () => {
    for (const attributes of [
      '',
      'value="0.4"',
      'value="7"',
      'value="-3" min="-1"',
      'min="5" max="2" value="3"',
      'value=" 1e1 " max="20"',
      'value="many" max="10" min="2"',
    ]) {
      const [ours, native] = [meter(attributes), mount(`<meter ${attributes}></meter>`).firstChild];
      const numbers = ({ min, max, value }) => [min, max, value];
      // Chromium 156 takes no space after a number.
      if (!attributes.includes('1e1')) expect(numbers(ours), attributes).to.eql(numbers(native));
      else expect(ours.value).to.equal(10);
      expect(!!ours.error, attributes).to.equal(attributes.includes('many'));
    }
    const element = Object.assign(meter(''), { value: 62, max: 100 });
    expect([element.value, element.getAttribute('value')]).to.eql([62, '62']);
    expect(meter('icons="201"').error.message).to.contain('1 to 200');
  });

  it('fills in each direction, and along the line unless one is set', async () => {
    const draw = (more: string) => drawn(meter(`src="${BAR}" value=".2" ${more}`));
    expect(rowOf(await draw('direction="left"'))).to.equal('........RR');
    expect(rowOf(await draw('dir="rtl" direction="Right"'))).to.equal('RR........');
    expect(columnOf(await draw('direction="up"'))).to.equal('........RR');
    expect(columnOf(await draw('direction="down"'))).to.equal('RR........');
    expect(columnOf(await draw('style="writing-mode:vertical-rl"'))).to.equal('RR........');

    const element = meter(`src="${BAR}" value=".2"`);
    await showsRow(element, 'RR........');
    await quiet();
    element.parentElement.dir = 'rtl';
    await showsRow(element, '........RR');
  });

  it('fills a ring clockwise from the top', async () => {
    const pixels = await drawn(
      meter(`src="${BAR}" value=".75" direction="clockwise" empty-effect="invert"`),
    );
    expect([rowOf(pixels, 1), rowOf(pixels, 8)]).to.eql(['cccccRRRRR', 'RRRRRRRRRR']);
  });

  for (const pixelated of ['', 'pixelated']) {
    it(`keeps the uneven end caps of a nine-slice ${pixelated}`, async () => {
      const bar = `src="${art('GRRBB', 'GRRBB')}" slice="0 2 0 1" width="12" height="2" max="12" ${pixelated}`;
      expect(await row(`${bar} value="7"`)).to.equal('GRRRRBB.....');
      expect(await row(`${bar} value="7" empty-effect="invert"`)).to.equal('GRRRRBBcccyy');
      expect(await row(`${bar} value="5" direction="left" empty-effect="invert"`)).to.equal(
        'mccccccGRRBB',
      );
      expect(await row(`${bar} value="3"`)).to.equal('GBB.........');
      expect(await row(`${bar} value="1"`)).to.match(/^[^.]\.{11}$/);
      expect(await row(`${bar} value="0" empty-effect="invert"`)).to.equal('mcccccccccyy');
    });
  }

  it('repeats an icon, and shows half of one', async () => {
    const hearts = `src="${art('RGB.', 'RGB.')}" icons="3" max="3" empty-effect="invert"`;
    expect(await row(`${hearts} value="1.5"`)).to.equal('RGB.RGy.cmy.');
    const column = meter(
      `src="${art('R', 'G')}" icons="3" value="0.5" direction="up" pixelated scale="4"`,
    );
    expect([columnOf(await drawn(column)), column.offsetWidth, column.offsetHeight]).to.eql([
      '...GRG',
      4,
      24,
    ]);
  });

  it('takes a frame of a sheet, and an animated fill', async () => {
    const strip = `src="${art('RRRRGGGG')}" columns="2" value="0.5"`;
    expect(await row(`${strip} frame="1" icons="2"`)).to.equal('GGGG....');
    const element = meter(`${strip} animation="all" fps="20"`);
    for (const expected of ['GG..', 'RR..']) await showsRow(element, expected);
  });

  it('still shows its value in the fallback', async () => {
    const src = otherOrigin(await serve('bar.png', await toBlob(solid([1, 0, 0, 1], 5, 10))));
    const page = mount();
    page.style.background = 'blue';
    const element = meter(`src="${src}" icons="2" value=".7"`, page);
    await element.rendered();
    const { x, y } = element.getBoundingClientRect();
    expect(element.matches(':state(fallback)')).to.equal(true);
    expect(rowOf(crop(await screenshot(), x, Math.round(y + 5), 10, 1))).to.equal('RRRRRRRBBB');
  });

  itWithDevTools('gives a screen reader its name and value', async () => {
    await meter(`src="${BAR}" aria-label="Health" value="62" max="100"`).rendered();
    await meter(
      `src="${BAR}" value="2" min="1" max="3"`,
      mount('<label>Mana</label>').firstChild,
    ).rendered();
    const meters = (await accessibleNodes()).filter(({ role }) => role === 'meter');
    expect(meters.map(({ name, valuemin, valuemax }) => [name, valuemin, valuemax])).to.eql([
      ['Health', 0, 100],
      ['Mana', 1, 3],
    ]);
  });

  itWithDevTools('shows its extent in forced colours', () =>
    withMedia('forced-colors', 'active', async () => {
      const element = meter(`src="${BAR}" value=".5"`);
      await showsRow(element, 'RRRRR.....');
      expect(getComputedStyle(element).outlineStyle).to.equal('solid');
    }),
  );
});

describe("a meter's motion", () => {
  const { play } = Animation.prototype;
  const started: Animation[] = [];
  beforeEach(() => {
    Animation.prototype.play = function () {
      started.push(this);
      play.call(this);
      // Slow enough to stand still, and still running.
      this.playbackRate = 1e-9;
    };
  });
  afterEach(() => {
    Animation.prototype.play = play;
    for (const animation of started.splice(0)) animation.cancel();
  });

  async function healthBar(more = '') {
    const element = meter(
      `src="${BAR}" value="10" max="10" trail-effect="invert" empty-effect="brightness(0)" ${more}`,
    );
    await showsRow(element, 'RRRRRRRRRR');
    await quiet();
    return element;
  }

  it('leaves one trail for hits in quick succession, which waits with no frames and then drains', async () => {
    const element = await healthBar();
    element.value = 8;
    await showsRow(element, 'RRRRRRRRcc');
    element.value = 4;
    await showsRow(element, 'RRRRcccccc');
    await quiet();

    started.at(-1).finish();
    await until(() => started.length === 3);
    started.at(-1).currentTime = 200;
    await showsRow(element, 'RRRRccckkk');
    started.at(-1).finish();
    await showsRow(element, 'RRRRkkkkkk');
    await quiet();
  });

  it('heals over its trail', async () => {
    const element = await healthBar();
    element.value = 2;
    await showsRow(element, 'RRcccccccc');
    element.value = 6;
    await showsRow(element, 'RRRRRRcccc');
    expect(started).to.have.length(1);
  });

  it('glides over effect-duration', async () => {
    const element = await healthBar('effect-duration="1s" effect-easing="linear"');
    element.trailEffect = null;
    element.value = 0;
    await until(() => started.length);
    started[0].currentTime = 700;
    await showsRow(element, 'RRRkkkkkkk');
  });

  it('holds its trail during a pause', async () => {
    const element = await healthBar();
    element.value = 5;
    await showsRow(element, 'RRRRRccccc');
    started[0].finish();
    await until(() => started.length === 2);
    element.style.setProperty('--fx-play-state', 'paused');
    await until(() => started[1].playState === 'paused');
    await quiet();
    element.style.removeProperty('--fx-play-state');
    await until(() => started[1].playState === 'running');
  });

  itWithDevTools('jumps under reduced motion', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const element = await healthBar('effect-duration="1s"');
      element.value = 3;
      await showsRow(element, 'RRRkkkkkkk');
      await quiet();
      expect([started.length, (await count(() => frames(3))).frames]).to.eql([0, 0]);
    }),
  );
});
