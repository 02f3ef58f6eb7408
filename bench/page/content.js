// Outlined numbers and layered characters: <fx-text> and <fx-group>, and the same in PixiJS.
import { importLibrary } from './elements.js';

const COLUMNS = 10;
const CELL = [100, 72];
const FONT = { fontFamily: 'sans-serif', fontWeight: 'bold', fontSize: 32 };
const FRAMES = 8;
const LAYERS = [0, 1, 2, 3];

// `t` counts frames, and `i` numbers or characters. No two of them ever look alike.
const numberAt = (t, i) => String(1000 + ((t * 37 + i * 89) % 9000));
const frameAt = (t, i, layer, periods) => (t + Math.floor(i / 3 ** layer)) % periods[layer];

/** For each layer, a strip of frames in which a smaller copy of the art goes round. */
function sheetsOf(image) {
  const { width, height } = image;
  return LAYERS.map((layer) => {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * FRAMES,
      height,
    });
    const size = width * (0.8 - layer * 0.15);
    const room = (width - size) / 2;
    for (let frame = 0; frame < FRAMES; frame++) {
      const angle = (frame / FRAMES + layer / LAYERS.length) * 2 * Math.PI;
      const [x, y] = [room * (1 + Math.cos(angle)), room * (1 + Math.sin(angle))];
      canvas.getContext('2d').drawImage(image, frame * width + x, y, size, size);
    }
    return canvas;
  });
}

async function addOurs(count, markup) {
  await importLibrary();
  const grid = document.body.appendChild(document.createElement('div'));
  grid.style.cssText = `display: grid; grid: auto-flow ${CELL[1]}px / repeat(${COLUMNS}, ${CELL[0]}px);
    place-items: start; padding: 4px; color: #fc3; font: bold ${FONT.fontSize}px sans-serif`;
  grid.innerHTML = markup.repeat(count);
  const elements = [...grid.children];
  await Promise.all(elements.map((element) => element.rendered()));
  return elements;
}

export async function oursNumbers(_, count) {
  const texts = await addOurs(count, '<fx-text effect="outline(2 black)">1000</fx-text>');
  return (t) => texts.forEach((text, i) => (text.textContent = numberAt(t, i)));
}

/** `periods` has the number of frames that each layer loops through. */
export const oursCharacters = (periods) => async (image, count) => {
  const toUrl = async (sheet) =>
    URL.createObjectURL(await new Promise((done) => sheet.toBlob(done)));
  const urls = await Promise.all(sheetsOf(image).map(toUrl));
  const layers = urls.map(
    (url) =>
      `<fx-sprite src="${url}" columns="${FRAMES}" animation="all" fps="10" paused style="grid-area: 1 / 1"></fx-sprite>`,
  );
  const markup = `<fx-group effect="outline(2 black)" style="display: grid">${layers.join('')}</fx-group>`;
  const characters = (await addOurs(count, markup)).map((group) => [...group.children]);
  return (t) =>
    characters.forEach((sprites, i) =>
      sprites.forEach((sprite, layer) => (sprite.time = frameAt(t, i, layer, periods) * 100 + 50)),
    );
};

/** `make` gives one thing to outline. Gives the application, and those things. */
async function addPixi(count, make) {
  const PIXI = await import('/pixi.js');
  const app = new PIXI.Application();
  const [width, height] = [COLUMNS * CELL[0], Math.ceil(count / COLUMNS) * CELL[1]];
  await app.init({ width, height, backgroundAlpha: 0, preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);
  const outline = new PIXI.OutlineFilter({ thickness: 2, color: 0 });
  const items = Array.from({ length: count }, (_, i) => {
    const item = app.stage.addChild(make(PIXI));
    item.position.set(4 + (i % COLUMNS) * CELL[0], 4 + Math.floor(i / COLUMNS) * CELL[1]);
    item.filters = [outline];
    return item;
  });
  return { app, items };
}

export async function pixiNumbers(_, count) {
  const style = { ...FONT, fill: '#fc3' };
  const { app, items } = await addPixi(count, (PIXI) => new PIXI.Text({ text: '1000', style }));
  return (t) => {
    items.forEach((text, i) => (text.text = numberAt(t, i)));
    app.render();
  };
}

export const pixiCharacters = (periods) => async (image, count) => {
  const { Container, Rectangle, Sprite, Texture } = await import('/pixi.js');
  const { width, height } = image;
  const textures = sheetsOf(image).map((sheet) => {
    const { source } = Texture.from(sheet);
    const cut = (_, i) =>
      new Texture({ source, frame: new Rectangle(i * width, 0, width, height) });
    return Array.from({ length: FRAMES }, cut);
  });
  const character = () => new Container({ children: textures.map(([first]) => new Sprite(first)) });
  const { app, items } = await addPixi(count, character);
  return (t) => {
    items.forEach(({ children }, i) =>
      children.forEach(
        (sprite, layer) => (sprite.texture = textures[layer][frameAt(t, i, layer, periods)]),
      ),
    );
    app.render();
  };
};
