// The contenders that are elements: ours, and <img> with a CSS filter.

function add(tag, image, count, attributesOf) {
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
  await import('/fx-elements.js');
  const elements = add('fx-sprite', image, count, () => ({ effect }));
  await Promise.all(elements.map((element) => element.rendered()));
  return (t) => elements.forEach((element, i) => element.setAttribute(attribute, valueAt(t, i)));
};

export async function oursByKeyframes(image, count) {
  await import('/fx-elements.js');
  document.head.appendChild(document.createElement('style')).textContent =
    '@keyframes turn { to { --fx-hue-adjust: 1turn } }';
  const elements = add('fx-sprite', image, count, (i) => ({
    effect: 'hue',
    style: `animation: turn 7s ${-i * 35}ms linear infinite`,
  }));
  await Promise.all(elements.map((element) => element.rendered()));
  return () => {};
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

/** For still scenes: each loads its code, and gives a function that inserts the sprites and a test of whether they show. */
export const oursStill = (url) => async () => {
  const { stats } = await import(url);
  return (image, count, visible) => {
    const elements = addStill('fx-sprite', image, count);
    const canvasOf = (element) => element.shadowRoot.querySelector('canvas');
    return {
      shows: () => elements.slice(0, visible).every(canvasOf),
      bytes: () =>
        elements
          .map(canvasOf)
          .reduce(
            (sum, canvas) => sum + (canvas ? canvas.width * canvas.height * 4 : 0),
            stats().bytes,
          ),
    };
  };
};

export const imgStill = (filtered) => () => (image, count, visible) => {
  const elements = add('img', image, count, (i) => ({
    width: 64,
    height: 64,
    ...(filtered && { style: `filter: hue-rotate(${1 + i / 200}rad)` }),
  }));
  return { shows: () => elements.slice(0, visible).every(({ complete }) => complete) };
};
