// Differs by browser: each has its own XML parser, and its own Trusted Types.
import { expect } from 'chai';
import { serve } from '../support/files.js';
import { mount, nextEvent } from '../support/page.js';
import { geometry, loadText, refusal, REGIONS, WRITERS } from './fixtures.js';

const CLEAN = WRITERS.Starling.write(REGIONS, 'a.png');
const geometryOf = async (text) => (await loadText(text)).frames.map(geometry);

describe('Starling sheets', () => {
  const spellings = {
    "Sparrow 1's `w` and `h`": CLEAN.replaceAll(' width=', ' w=').replaceAll(' height=', ' h='),
    'another letter case': CLEAN.replaceAll('SubTexture', 'subtexture').replaceAll(
      'frameX',
      'FrameX',
    ),
    'dashes in a comment': CLEAN.replace('<SubTexture', '<!-- ---- idle ---- -->$&'),
    'a comment before the declaration': `<!-- mine -->\n${CLEAN}`,
    'a frame that is commented out': CLEAN.replace(
      '<SubTexture',
      '<!-- <SubTexture name="old"/> -->$&',
    ),
    'a namespace': CLEAN.replace('imagePath', 'xmlns="urn:atlas" $&'),
  };
  for (const [how, text] of Object.entries(spellings)) {
    it(`read the same with ${how}`, async () => {
      expect(await geometryOf(text)).to.eql(await geometryOf(CLEAN));
    });
  }

  it('keep a bare ampersand in a name', async () => {
    const { frames } = await loadText(CLEAN.replace('plain', 'salt & pepper &amp; &#233;'));
    expect(frames[0].name).to.equal('salt & pepper & é');
  });

  it('ignore offsets that come without a full size', async () => {
    const [frame] = await geometryOf(
      CLEAN.replace('name="plain"', '$& frameX="-3" frameY="-2" frameWidth="0"'),
    );
    expect(frame).to.include({ left: 0, top: 0, W: 10, H: 6 });
  });

  it("include TexturePacker's generic XML", async () => {
    const sprite =
      '<sprite n="both" x="30" y="1" w="11" h="6" oX="4" oY="1" oW="11" oH="16" r="y"/>';
    expect(await geometryOf(`<TextureAtlas>${sprite}</TextureAtlas>`)).to.eql([
      (await geometryOf(CLEAN))[3],
    ]);
  });

  it("give the line of the user's file in an error", async () => {
    expect(await refusal(loadText('<!--\n\n-->\n<TextureAtlas>\n<a b></TextureAtlas>'))).to.match(
      /line (number )?5/i,
    );
  });
});

describe('under Trusted Types', () => {
  /** What a page with this policy makes of a sheet: its number of frames, or an error's message. */
  async function outcome(policy: string, text: string) {
    const script = `import { loadText } from '${new URL('/test/sheets/fixtures.ts', location.href)}';
      const sheet = loadText(${JSON.stringify(text)});
      parent.postMessage(await sheet.then(({ frames }) => frames.length, ({ message }) => message));`;
    const source = await serve('page.js', new Blob([script], { type: 'text/javascript' }));
    const page = await serve('page.html', `<script type="module" src="${source}"></script>`, {
      type: 'text/html',
      headers: { 'Content-Security-Policy': policy },
    });
    const message = nextEvent(window, 'message');
    mount(`<iframe src="${page}"></iframe>`);
    return (await message).data;
  }
  const REQUIRED = "require-trusted-types-for 'script'";

  it('XML and plist sheets are read', async () => {
    expect(await outcome(REQUIRED, CLEAN)).to.equal(4);
    const plist = WRITERS['plist 3'].write(REGIONS, 'a.png');
    expect(await outcome(`${REQUIRED}; trusted-types fx-elements`, plist)).to.equal(4);
  });

  it('a list of other policies does no harm while none is required', async () => {
    expect(await outcome('trusted-types other', CLEAN)).to.equal(4);
  });

  it('a page that forbids the policy is told its name', async () => {
    expect(await outcome(`${REQUIRED}; trusted-types other`, CLEAN)).to.contain(
      'Add "fx-elements" to its trusted-types',
    );
  });
});
