// The contenders that are elements: ours, and <img> with a CSS filter.

/** The build that the page's URL names. */
export const importLibrary = () =>
  import(`/${new URLSearchParams(location.search).get('library')}.js`);

export function add(tag, image, count, attributesOf) {
  const elements = Array.from({ length: count }, (_, i) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries({ src: image.src, ...attributesOf(i) }))
      element.setAttribute(name, value);
    return element;
  });
  document.body.append(...elements);
  return elements;
}

/** Sprites with one attribute that moves. */
export const ours = (effect, attribute, valueAt) => async (image, count) => {
  await importLibrary();
  const elements = add('fx-sprite', image, count, () => ({ effect }));
  await Promise.all(elements.map((element) => element.rendered()));
  return (t) => elements.forEach((element, i) => element.setAttribute(attribute, valueAt(t, i)));
};

export async function oursByKeyframes(image, count) {
  await importLibrary();
  document.head.appendChild(document.createElement('style')).textContent =
    '@keyframes turn { to { --fx-hue-adjust: 1turn } }';
  const elements = add('fx-sprite', image, count, (i) => ({
    effect: 'hue',
    style: `animation: turn 7s ${-i * 35}ms linear infinite`,
  }));
  await Promise.all(elements.map((element) => element.rendered()));
  return () => {};
}

/** A child video, which plays a stream of a canvas on which the art slides. */
export async function oursVideo(image) {
  await importLibrary();
  const { width, height } = image;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  const paint = (t) => {
    for (const shift of [0, -width]) context.drawImage(image, ((t * 7) % width) + shift, 0);
  };
  const srcObject = context.canvas.captureStream();
  const video = Object.assign(document.createElement('video'), { srcObject, muted: true });
  const sprite = document.body.appendChild(document.createElement('fx-sprite'));
  sprite.setAttribute('effect', 'hue(1) blur(4)');
  sprite.append(video);
  const repaint = setInterval(paint, 20, 0);
  await video.play();
  await sprite.rendered();
  clearInterval(repaint);
  return paint;
}

export const css = (filterAt) => (image, count) => {
  const elements = add('img', image, count, () => ({}));
  return (t) => elements.forEach((element, i) => (element.style.filter = filterAt(t, i)));
};

export const addStill = (tag, image, count) =>
  add(tag, image, count, (i) => ({
    effect: 'hue',
    'hue-adjust': 1 + i / 200,
    width: 64,
    height: 64,
  }));

const pictureOf = (element) => element.shadowRoot.querySelector('[part=canvas]');
const canvasBytes = (node) => (node?.width ? node.width * node.height * 4 : 0);
const bytesOf = (elements, stats) =>
  elements.map(pictureOf).reduce((sum, node) => sum + canvasBytes(node), stats().bytes);

/** For still scenes: each loads its code, and gives a function that inserts the sprites and a test of whether they show. */
export async function oursStill() {
  const { stats } = await importLibrary();
  return (image, count, visible) => {
    const elements = addStill('fx-sprite', image, count);
    return {
      shows: () => elements.slice(0, visible).every(pictureOf),
      bytes: () => bytesOf(elements, stats),
    };
  };
}

/** Like `oursStill`, for any of our elements. Each has a hue of its own, so none shares its picture. */
export const oursAtRest =
  (tag, attributesOf = () => ({})) =>
  async () => {
    const { stats } = await importLibrary();
    return (image, count) => {
      const elements = add(tag, image, count, (i) => ({
        effect: `hue(${1 + i / 200})`,
        slice: 16,
        style: 'display: inline-block; box-sizing: border-box; width: 64px; height: 64px',
        ...attributesOf(i),
      }));
      return {
        shows: () => elements.every(pictureOf),
        bytes: () => bytesOf(elements, stats),
      };
    };
  };

/** Moving sprites among still elements, which `loadStills` gives as it does for a still scene. */
export const amongStills = (moving, loadStills, stillCount) => async (image, count) => {
  const step = await moving(image, count);
  (await loadStills())(image, stillCount, 0);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  return step;
};

export const imgStill = () => (image, count, visible) => {
  const elements = add('img', image, count, () => ({ width: 64, height: 64 }));
  return { shows: () => elements.slice(0, visible).every(({ complete }) => complete) };
};
