// The entry of a sprite alone, whose features arrive when the test lets them.
import { expect } from 'chai';
import { setPartLoader } from '../../chain/parts.js';
import { addBuiltIn } from '../../chain/registry.js';
import { FEATURES } from '../../components/base/feature-sources.js';
import { addFeature } from '../../components/core/feature-set.js';
import * as everyFeature from '../../components/features/index.js';
import '../../entries/sprite.js';
import invert from '../../shaders/invert/index.js';
import { screenshot } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { canvasOf, frames, mount, sprite, until } from '../support/page.js';
import { bytesAt, picture, solid } from '../support/pixels.js';

addBuiltIn(invert);

const src = solid([1, 0, 0, 1], 16, 16).url;
const [RED, CYAN] = [
  [255, 0, 0, 255],
  [0, 255, 255, 255],
];
const requests = new Map<string, PromiseWithResolvers<void>>();

setPartLoader({
  entries: [],
  load(entry) {
    if (entry === 'features/fill') return undefined;
    if (!requests.has(entry)) requests.set(entry, Promise.withResolvers());
    return requests.get(entry).promise;
  },
});

async function arrive(name: string) {
  await until(() => requests.has(`features/${name}`));
  await frames(3);
  addFeature((await FEATURES[name].load()).default);
  requests.get(`features/${name}`).resolve();
}

describe('a feature that loads on demand', () => {
  it('is in the entry that holds everything', () => {
    const onDemand = Object.keys(FEATURES).filter((name) => FEATURES[name].load);
    expect(Object.values(everyFeature).map(({ name }) => name)).to.have.members(onDemand);
  });

  it('is not asked for by a plain sprite', async () => {
    await shows(sprite({ src, effect: 'invert', alt: 'Hero', width: 32 }), CYAN);
    expect([...requests.keys()]).to.eql([]);
  });

  it('comes by import() without an autoloader', async () => {
    const element = sprite({ fill: 'red' });
    await element.rendered();
    expect(colorOf(element)).to.eql(RED);
  });

  it('that fails is an error, and no whole sheet shows in place of a frame', async () => {
    const strip = picture(16, 8, (x) => [Number(x >= 8), 0, 0, 1]).url;
    const element = sprite({ src: strip, columns: 2, frame: 1 });
    await frames(5);
    expect([element.offsetWidth, element.matches(':state(loading)')]).to.eql([0, true]);
    requests.get('features/sheets').reject(new Error('Offline.'));
    requests.delete('features/sheets');
    await element.rendered();
    expect([element.error.message, canvasOf(element)]).to.eql(['Offline.', null]);

    sprite({ src: strip, columns: 2 });
    await arrive('sheets');
    await element.rendered();
    expect([element.error, element.offsetWidth, colorOf(element)]).to.eql([null, 8, RED]);
  });

  it('leaves a child showing in its place meanwhile', async () => {
    const element = mount(`<fx-sprite effect="invert"><img src="${src}"></fx-sprite>`).firstChild;
    await element.firstChild.decode();
    const screen = await screenshot();
    const { x, y, width, height } = element.getBoundingClientRect();
    expect([width, height, bytesAt(screen, x + 8, y + 8)]).to.eql([16, 16, RED]);
    await arrive('media-child');
    await shows(element, CYAN);
  });

  it('holds only a picture that would be wrong without it', async () => {
    const hovering = sprite({ src, 'hover-effect': 'invert', 'effect-duration': 10 });
    const linked = sprite({ src }, mount('<a href="#"></a>').firstChild);
    const disabled = sprite({ src }, mount('<button disabled></button>').firstChild);
    const rounded = sprite({ src, style: 'border-radius:50%' });
    for (const element of [hovering, linked]) await shows(element, RED);
    await frames(3);
    expect([canvasOf(disabled), canvasOf(rounded)]).to.eql([null, null]);

    await Promise.all(['states', 'corners', 'transitions'].map(arrive));
    await Promise.all([disabled.rendered(), rounded.rendered()]);
    const [red, green] = colorOf(disabled);
    expect([red, colorOf(rounded, 0, 0)[3]]).to.eql([green, 0]);
  });

  it('lets a first playEffect() start when it has come', async () => {
    const element = sprite({ src });
    await shows(element, RED);
    const short = element.playEffect('invert', 1);
    element.playEffect('invert', 1e9);
    await frames(3);
    expect(short.playState).to.equal('paused');
    await arrive('playback');
    await short.finished;
    await shows(element, CYAN);
  });

  it("does not hold the picture for a state's effect that is on its way", async () => {
    await shows(sprite({ src, 'hover-effect': 'glow' }), RED);
    expect(requests.has('effects/glow')).to.equal(true);
  });
});
