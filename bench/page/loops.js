// Sprites that loop through a strip of frames, each with its own hue: ours, and PixiJS's.
import { add, importLibrary } from './elements.js';

const FRAMES = 8;
const COLUMNS = 8;
/** Room for the glow, on each side of a sprite. */
const MARGIN = 16;

/** A strip of frames in which the art turns. */
function stripOf(image) {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width: width * FRAMES, height });
  const context = canvas.getContext('2d');
  for (let frame = 0; frame < FRAMES; frame++) {
    context.resetTransform();
    context.translate((frame + 0.5) * width, height / 2);
    context.rotate((frame / FRAMES) * 2 * Math.PI);
    context.drawImage(image, -width / 2, -height / 2);
  }
  return canvas;
}

// `t` counts display frames, and `i` sprites. Each shows a new frame in every display frame.
const frameAt = (t, i) => (t + i) % FRAMES;

export const oursLoop = (effect, hueAt) => async (image, count) => {
  await importLibrary();
  const src = URL.createObjectURL(await new Promise((done) => stripOf(image).toBlob(done)));
  const attributes = { effect, columns: FRAMES, frame: 0, style: `margin: ${MARGIN}px` };
  const elements = add('fx-sprite', { src }, count, () => attributes);
  await Promise.all(elements.map((element) => element.rendered()));
  return (t) =>
    elements.forEach((element, i) => {
      element.setAttribute('frame', frameAt(t, i));
      element.setAttribute('hue-adjust', hueAt(t, i));
    });
};

/** A hue, an outline of 2 px and a glow of 12 px. */
export const pixiLoop = (hueAt) => async (image, count) => {
  const PIXI = await import('/pixi.js');
  const { width, height } = image;
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const app = new PIXI.Application();
  const size = { width: COLUMNS * across, height: Math.ceil(count / COLUMNS) * down };
  await app.init({ ...size, backgroundAlpha: 0, preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);

  const { source } = PIXI.Texture.from(stripOf(image));
  const textures = Array.from(
    { length: FRAMES },
    (_, i) => new PIXI.Texture({ source, frame: new PIXI.Rectangle(i * width, 0, width, height) }),
  );
  const outline = new PIXI.OutlineFilter({ thickness: 2, color: 0xffd700 });
  const glow = new PIXI.GlowFilter({ distance: 12, color: 0xffc233 });
  const sprites = Array.from({ length: count }, (_, i) => {
    const sprite = app.stage.addChild(new PIXI.Sprite(textures[0]));
    sprite.position.set(MARGIN + (i % COLUMNS) * across, MARGIN + Math.floor(i / COLUMNS) * down);
    sprite.filters = [new PIXI.ColorMatrixFilter(), outline, glow];
    return sprite;
  });
  return (t) => {
    sprites.forEach((sprite, i) => {
      sprite.texture = textures[frameAt(t, i)];
      sprite.filters[0].hue((hueAt(t, i) * 180) / Math.PI, false);
    });
    app.render();
  };
};
