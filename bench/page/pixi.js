// PixiJS with pixi-filters: one application, one texture, and a filter on each sprite that has its own values.

const COLUMNS = 17;

async function start(PIXI, image, count, margin = 0) {
  const app = new PIXI.Application();
  const width = Math.min(count, COLUMNS) * image.width + 2 * margin;
  const height = Math.min(Math.ceil(count / COLUMNS) * image.height + 2 * margin, innerHeight);
  await app.init({ width, height, backgroundAlpha: 0, preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);
  const texture = PIXI.Texture.from(image);
  const sprites = Array.from({ length: count }, (_, i) =>
    app.stage.addChild(
      new PIXI.Sprite({
        texture,
        x: margin + (i % COLUMNS) * image.width,
        y: margin + Math.floor(i / COLUMNS) * image.height,
        cullable: true,
      }),
    ),
  );
  return { app, sprites };
}

export const pixi = (filterOf, move, margin) => async (image, count) => {
  const PIXI = await import('/pixi.js');
  const { app, sprites } = await start(PIXI, image, count, margin);
  for (const sprite of sprites) sprite.filters = [filterOf(PIXI)].flat();
  return (t) => {
    sprites.forEach(({ filters: [filter] }, i) => move(filter, t, i));
    app.render();
  };
};

export async function pixiStill() {
  const PIXI = await import('/pixi.js');
  return (image, count) => {
    let drawn = false;
    start(PIXI, image, count).then(({ app, sprites }) => {
      sprites.forEach((sprite, i) => {
        sprite.filters = [new PIXI.ColorMatrixFilter()];
        sprite.filters[0].hue(57 + i / 3.5, false);
      });
      PIXI.Culler.shared.cull(app.stage, app.screen, false);
      app.render();
      drawn = true;
    });
    return { shows: () => drawn };
  };
}
