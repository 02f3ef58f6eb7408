/** A colourful PNG's URL, loaded already. A `sprite` is a soft-edged star, and anything else is opaque. */
export async function art(width, height, sprite) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (sprite) {
    for (let i = 0; i < 14; i++) {
      const [radius, angle] = [width * (i % 2 ? 0.3 : 0.48), (i * Math.PI) / 7];
      context.lineTo(width / 2 + radius * Math.sin(angle), height / 2 - radius * Math.cos(angle));
    }
    context.clip();
  }
  context.fillStyle = '#c53';
  context.fillRect(0, 0, width, height);
  for (let i = 0; i < 200; i++) {
    context.fillStyle = `hsl(${i * 47} 70% 50% / .6)`;
    context.fillRect(((i * 0.618) % 1) * width, ((i * 0.377) % 1) * height, width / 7, height / 11);
  }
  return load(URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve))));
}

export async function load(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
