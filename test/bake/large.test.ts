// Slow: it draws and encodes 24 million pixels.
import { expect } from 'chai';
import { bake } from '../../entries/index.js';
import { bytesAt, read } from '../support/pixels.js';

it('bake() keeps every pixel of a 6000 × 4000 photo', async () => {
  const photo = new OffscreenCanvas(6000, 4000);
  const context = photo.getContext('2d');
  context.fillRect(0, 0, 6000, 4000);
  Object.assign(context, { fillStyle: 'red' }).fillRect(5998, 3999, 1, 1);

  const image = await createImageBitmap(await bake(photo, 'invert'));
  expect([image.width, image.height]).to.eql([6000, 4000]);
  const corner = read(await createImageBitmap(image, 5998, 3999, 2, 1));
  expect([bytesAt(corner, 0, 0), bytesAt(corner, 1, 0)]).to.eql([
    [0, 255, 255, 255],
    [255, 255, 255, 255],
  ]);
});
