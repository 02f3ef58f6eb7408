import { expect } from 'chai';
import { serve } from '../support/files.js';
import {
  geometry,
  load,
  loadText,
  names,
  refusal,
  region,
  REGIONS,
  withSize,
  WRITERS,
} from './fixtures.js';

const row = (...labels: string[]) => labels.map((name, i) => region(name, i * 8, 0, 8, 8));

function utf16(text: string, littleEndian: boolean) {
  const marked = `\ufeff${text.replace('UTF-8', 'UTF-16')}`;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let i = 0; i < marked.length; i++) view.setUint16(i * 2, marked.charCodeAt(i), littleEndian);
  return view;
}

for (const [kind, { turn, write, entry: format }] of Object.entries(WRITERS)) {
  describe(`reading ${kind}`, () => {
    const regions = REGIONS.filter((r) => turn || !r.rotated);
    const expected = regions.map(({ rotated, ...r }) => ({ ...r, turn: rotated ? turn : 0 }));
    const clean = write(regions, 'page.png');

    it('gives each frame its place, trim and turn', async () => {
      const url = await serve('sheet', clean);
      const { frames } = await load(url);
      expect(frames.map(geometry)).to.eql(expected);
      expect([...new Set(frames.map((frame) => frame.page.image))]).to.eql([
        new URL('page.png', url).href,
      ]);
    });

    const savings = {
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      CR: (text) => text.replaceAll('\n', '\r'),
      'a byte-order mark': (text) => `\ufeff${text}`,
      'UTF-16, low byte first': (text) => utf16(text, true),
      'UTF-16, high byte first': (text) => utf16(text, false),
      'no indentation': (text) => text.replace(/^[ \t]+/gm, ''),
      'tabs and trailing spaces': (text) => text.replaceAll('\n', '  \n\t'),
      'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
      'spaces around commas': (text) => text.replaceAll(',', ' , '),
      'no last line end': (text) => text.trimEnd(),
    };
    for (const [how, save] of Object.entries(savings)) {
      it(`reads the same with ${how}`, async () => {
        expect((await loadText(save(clean), 'SHEET.TXT')).frames.map(geometry)).to.eql(expected);
      });
    }

    it('keeps names, and their order', async () => {
      const labels = [
        '30',
        'héros au repos.PNG',
        '7',
        '位图 8.png',
        'ui/a&b <"x">',
        'ui:ok',
        '__proto__',
        'size',
      ];
      expect(names(await loadText(write(row(...labels), 'a.png')))).to.eql(labels);
    });

    it('finds an image whose name has awkward characters', async () => {
      const name = '位图 é #1 100%41.PNG';
      const { frames } = await loadText(write(regions, name));
      const url = new URL(frames[0].page.image);
      expect([decodeURIComponent(url.pathname.split('/').pop()), url.hash]).to.eql([name, '']);
    });

    it('never takes a file cut inside a frame for a whole one', () => {
      // A line-based file that ends between two lines, or within a number, can be a valid shorter file.
      const cuts =
        format === 'libgdx'
          ? [
              clean.lastIndexOf('both') + 2,
              clean.search(/both[^]*?(xy|bounds)/) + 5,
              clean.lastIndexOf(kind[0] === 'o' ? 'orig' : ',11\n'),
            ]
          : [0.3, 0.6, 0.99].map((share) => Math.floor((clean.length - 1) * share));
      return Promise.all(
        cuts.map(async (cut) => {
          expect(await refusal(loadText(clean.slice(0, cut), 'cut.txt'))).to.match(
            /cut\.txt": .*(cut off|missing or bad|unknown).*\. \w+/,
          );
        }),
      );
    });

    it('names a frame whose numbers are bad', async () => {
      for (const x of [-4, 'left']) {
        expect(await refusal(loadText(write([region('broken', x, 0, 4, 4)], 'a.png')))).to.contain(
          'frame "broken" has a missing or bad',
        );
      }
    });

    it('reads the declared size of its image', async () => {
      const { frames } = await loadText(withSize(kind, regions, 'a.png', [40, 30]));
      expect(frames[0].page.size).to.eql([40, 30]);
    });

    it('refuses names in another encoding', async () => {
      const latin1 = Uint8Array.from(write(row('café'), 'a.png'), (letter) => letter.charCodeAt(0));
      expect(await refusal(loadText(latin1))).to.contain('Save the file as UTF-8');
    });
  });
}
