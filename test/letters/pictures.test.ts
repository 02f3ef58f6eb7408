import { expect } from 'chai';
import '../../entries/index.js';
import { mount, until } from '../support/page.js';
import { at, crop, difference, expectPixels, type Pixels, solid } from '../support/pixels.js';
import { inkOf, pictureAt, pictureOf, rectOf, text } from './support.js';

const PLAIN = 'effect="opacity(.9999)"';
/** Its letters are drawn as quads, and all lie in their places. */
const STILL = 'letters="wave(stagger: 0)" paused time="0"';
const ITALIC = "font: italic 32px/36px 'DejaVu Serif'";
const ICON = `<fx-sprite src="${solid([1, 0, 0, 1], 16, 16).url}"></fx-sprite>`;

/** The sum of all differences, as a share of all that is painted. */
function shareOfDifference(a: Pixels, b: Pixels) {
  const sum = a.data.reduce((total, value, i) => total + Math.abs(value - b.data[i]), 0);
  return sum / b.data.reduce((total, value) => total + value, 0);
}

describe('letters at rest are the plain text, with', () => {
  const cases = {
    'kerning, ligatures and italics': ['office fjord AVATAR To', ITALIC],
    'shadows and a stroke': [
      'Wavy office',
      'color: #fc0; text-shadow: -5px 2px #c00; -webkit-text-stroke: 4px #004; paint-order: stroke',
    ],
    'emoji, marks and Chinese': ['👩‍🚀🇯🇵 é̃ 勇者，斗恶龙。传说中的宝剑就藏在这里'],
    'both directions': ['مرحبا بالعالم، שלום (abc) 12!', 'direction: rtl'],
    'a change of case, and spacing': [
      'straße fig',
      'text-transform: uppercase; letter-spacing: 3px',
    ],
    'an icon, a highlight and a faint word': [
      `a ${ICON} <mark>b</mark> <i style="opacity: .5">c</i>`,
    ],
    'an underline, which the browser paints': ['<u>office fjord</u> jay', ITALIC],
    'a list on a background': ['<ul style="margin: 0; background: #8cf"><li>One<li>Two</ul>'],
  };
  for (const [title, [content, style]] of Object.entries(cases)) {
    it(title, async () => {
      const [plain, quads, ended] = await Promise.all(
        [PLAIN, STILL, 'reveal paused time="60s"'].map((how) =>
          pictureOf(text(how, content, style)),
        ),
      );
      expect(inkOf(plain).amount).to.be.above(50);
      expectPixels(ended, plain, 2);
      expect(shareOfDifference(quads, plain)).to.be.below(0.02);
    });
  }
});

describe('a letter takes no sliver of its neighbour', () => {
  // The tails of an italic f and j reach far into the cells beside them.
  const style = "font: italic 48px/60px 'Liberation Serif'; font-variant-ligatures: normal";
  const painters = { 'the quick painter': '', 'the browser': 'font-feature-settings: "kern"' };
  for (const [painter, extra] of Object.entries(painters)) {
    it(`where ${painter} paints it`, async () => {
      const typed = text('reveal="1" paused', 'ofoj', `${style}; ${extra}`);
      for (const [count, start] of ['o', 'of', 'ofo'].entries()) {
        const alone = await pictureOf(text(PLAIN, start, `${style}; ${extra}`));
        const { by } = difference(await pictureAt(typed, 1500 + count * 1000), alone);
        expect(by, start).to.be.below(100);
      }
    });
  }

  it('and a ligature stays whole', async () => {
    const typed = text('reveal="1" paused', 'fin', ITALIC);
    expectPixels(await pictureAt(typed, 1500), await pictureOf(text(PLAIN, 'fi', ITALIC)), 64);
  });
});

describe('a reveal shows in reading order', () => {
  /** Each part shows at its time, and none sooner. */
  async function expectOrder(element, times: [part: string | Element, seconds: number][]) {
    const whole = await pictureAt(element, 60_000);
    for (const [, now] of times) {
      const picture = await pictureAt(element, now * 1000 + 100);
      for (const [part, due] of times) {
        const rect = rectOf(element, part);
        const share = inkOf(picture, rect).amount / inkOf(whole, rect).amount;
        expect(share, `${part} at ${now} s`).to.be.closeTo(Number(due <= now), 0.12);
      }
    }
  }
  const typed = (content: string, style?: string) => text('reveal="1" paused', content, style);

  it('graphemes, over several lines', () =>
    expectOrder(typed('A👩‍🚀é̃<br>勇B'), [
      ['A', 1],
      ['👩‍🚀', 2],
      ['é̃', 3],
      ['勇', 5],
      ['B', 6],
    ]));

  it('words that join, and both directions', () =>
    expectOrder(typed('A <b>كم</b> של'), [
      ['A', 1],
      ['كم', 4],
      ['ש', 6],
      ['ל', 7],
    ]));

  it('an icon in its turn', () => {
    const element = typed(`A${ICON}B`);
    return expectOrder(element, [
      ['A', 1],
      [element.firstElementChild, 2],
      ['B', 3],
    ]);
  });

  it('with rests, pauses and speeds', () =>
    expectOrder(typed('A, B.5<i data-fx-pause="2s"></i>C<span data-fx-speed=".5">D</span>! E'), [
      ['A', 1],
      ['B', 7],
      ['5', 9],
      ['C', 12],
      ['D', 14],
      ['E', 24],
    ]));

  it('what only the browser can paint', () => {
    const element = typed(`<u>AB</u>${ICON}<span style="opacity: .5">CD</span>`);
    const icon = element.querySelector('fx-sprite');
    return expectOrder(element, [
      ['A', 1],
      ['B', 2],
      [icon, 3],
      ['C', 4],
      ['D', 5],
    ]);
  });

  it('vertical text', () =>
    expectOrder(typed('H H H', 'writing-mode: vertical-rl'), [
      ['H', 1],
      [' H ', 3],
    ]));

  it('over a background that is whole from the first letter', async () => {
    const element = typed('<p style="margin: 0; background: #0f0"><u>A</u> MMM</p>');
    const { x, y, width, height } = rectOf(element, 'MMM');
    const picture = await pictureAt(element, 1100);
    const [left, top, across, down] = [x, y, width, height].map(Math.floor);
    expectPixels(crop(picture, left, top, across, down), solid([0, 1, 0, 1], across, down));
  });

  it('in a group and a panel, on a scaled stage', async () => {
    const stage = mount(`<div style="scale: 2; transform-origin: 0 0"><fx-panel fill="#eee">
      <fx-group ${PLAIN} style="display: block; width: 300px"></fx-group></fx-panel></div>`);
    const group = stage.querySelector('fx-group');
    const element = text('reveal="1" paused time="1100"', 'HH', '', group);
    const inkAt = async (time: number) => {
      element.time = time;
      return inkOf(await pictureOf(group)).amount;
    };
    await until(async () => (await inkAt(1100)) > 0);
    expect((await inkAt(2100)) / (await inkAt(1100))).to.be.closeTo(2, 0.1);
  });
});

describe('motions', () => {
  const EM = 24;
  const moved = async (letters: string, time: number) => {
    const [rest, now] = await Promise.all(
      [PLAIN, `letters="${letters}" paused time="${time}"`].map((how) => pictureOf(text(how, 'H'))),
    );
    const [a, b] = [inkOf(rest), inkOf(now)];
    return { right: b.x - a.x, up: a.y - b.y, area: b.amount / a.amount, picture: now };
  };

  it('wave lifts a letter by its strength, at its speed', async () => {
    expect((await moved('wave', 300)).up).to.be.closeTo(0.14 * EM, 0.1);
    expect((await moved('wave(2, speed: 3)', 300)).up).to.be.closeTo(-0.28 * EM, 0.1);
  });

  it('stagger makes each letter trail the last', async () => {
    const element = text(
      'letters="wave(stagger: .5)" paused time="300"',
      'H   H',
      'white-space: pre',
    );
    const picture = await pictureOf(element);
    const [first, second] = [0, 50].map((x) => inkOf(picture, { x, y: 0, width: 50, height: 99 }));
    expect(second.y - first.y).to.be.closeTo(0.28 * EM, 0.1);
  });

  it('bounce, pulse, swing and shake keep all of the letter in the picture', async () => {
    expect((await moved('bounce', 216)).up).to.be.closeTo(0.3 * EM, 0.1);
    expect((await moved('pulse(3)', 250)).area).to.be.closeTo(1.42 ** 2, 0.05);
    for (const motion of ['swing(5)', 'shake(5)']) {
      const [one, other] = [await moved(motion, 350), await moved(motion, 1050)];
      expect(one.area, motion).to.be.closeTo(1, 0.03);
      expect(difference(one.picture, other.picture).by, motion).to.be.above(200);
    }
  });

  it('rainbow colours the glyphs, and not their shadows', async () => {
    const style = 'font-size: 48px; line-height: 1; color: #fff; text-shadow: 60px 0 #00f';
    const picture = await pictureOf(text('letters="rainbow" paused time="0"', 'H', style));
    const [glyph, shadow] = [0, 80].map((x) => inkOf(picture, { x, y: 0, width: 80, height: 99 }));
    const [red, green, blue] = at(picture, Math.round(glyph.x), Math.round(glyph.y) - 1);
    expect(red).to.be.above(2 * Math.max(green, blue));
    expect(at(picture, Math.round(shadow.x), Math.round(shadow.y) - 1)).to.eql([0, 0, 1, 1]);
  });

  it('--fx-letters moves one part, and is heard when it comes and goes', async () => {
    const element = text('paused time="300"', 'H <b style="margin-left: 40px">H</b>');
    await element.rendered();
    const part = element.querySelector('b');
    const lift = async () => {
      const picture = await pictureOf(element);
      const [first, second] = [0, 60].map((x) =>
        inkOf(picture, { x, y: 0, width: 60, height: 99 }),
      );
      return first.y - second.y;
    };
    part.style.setProperty('--fx-letters', 'wave(stagger: 0)');
    await until(() => element.shadowRoot.querySelector('[part~=canvas]'));
    expect(await lift()).to.be.closeTo(0.14 * EM, 0.4);
    element.letters = 'wave(2, stagger: 0)';
    part.style.setProperty('--fx-letters', 'none');
    expect(await lift()).to.be.closeTo(-0.28 * EM, 0.4);
  });

  it('each arrival is on its way, and then at rest', async () => {
    const rest = await pictureOf(text(PLAIN, 'H'));
    const early = {};
    for (const name of ['fade', 'pop', 'drop', 'rise']) {
      const element = text(`reveal="1" reveal-letters="${name}" paused`, 'HH');
      const { amount, y } = inkOf(await pictureAt(element, 1030));
      early[name] = Math.sign(Math.round((y - inkOf(rest).y) / 4));
      expect(amount / inkOf(rest).amount, name).to.be.within(0.1, 0.5);
      expectPixels(await pictureAt(element, 1500), rest, 2);
    }
    expect(early).to.include({ fade: 0, pop: 0, drop: -1, rise: 1 });
  });
});
