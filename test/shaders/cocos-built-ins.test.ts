import { expect } from 'chai';
import { draw } from '../support/page.js';
import { crop, difference, expectPixels, opaque, picture } from '../support/pixels.js';
import { fsh, READ } from './cocos-files.js';
import { drawWith, mapped } from './support.js';

const image = opaque();

describe('a cocos2d-x shader', () => {
  it('matches the built-in gray and edge', async () => {
    const gray = fsh(`vec4 c = ${READ}; gl_FragColor = vec4(vec3(0.3 * (c.r + c.g + c.b)), c.a);`);
    expectPixels(await drawWith(gray, image), await draw({ src: image.url, effect: 'gray' }), 1);
    const edge = fsh(
      `vec2 g = vec2(0);
      for (float y = -1.0; y <= 1.0; y++) for (float x = -1.0; x <= 1.0; x++) {
        float luma = dot(texture2D(CC_Texture0, v_texCoord + vec2(x, y) / resolution).rgb, vec3(0.2126, 0.7152, 0.0722));
        g += luma * vec2(x * (2.0 - abs(y)), y * (2.0 - abs(x)));
      }
      gl_FragColor = vec4(vec3(1.0 - dot(g, g)), 1);`,
      'uniform vec2 resolution;',
    );
    expectPixels(await drawWith(edge, image), await draw({ src: image.url, effect: 'edge' }), 2);
  });

  it('matches the built-in cel with 125 reads, away from its steps', async () => {
    const cel = (levels: string, threshold: number) =>
      fsh(
        `vec4 b = box(0.0, 0.0);
      float slope = length(abs(box(0.0, 1.0) - box(0.0, -1.0)) + abs(box(1.0, 0.0) - box(-1.0, 0.0))) / 2.0;
      gl_FragColor = vec4(slope > ${threshold} ? vec3(0) : floor(7.0 * (b.rgb + ${levels})) / 7.0, b.a);`,
        `uniform vec2 resolution;
      vec4 box(float dx, float dy) {
        vec4 sum = vec4(0);
        for (int y = -2; y <= 2; y++) for (int x = -2; x <= 2; x++) sum += texture2D(CC_Texture0, v_texCoord + (vec2(x, y) + vec2(dx, dy)) / resolution);
        return sum / 25.0;
      }`,
      );
    const hills = picture(48, 40, (x, y) => [
      0.5 + 0.4 * Math.sin(x / 14),
      0.1 + y / 60,
      x > 30 && y > 12 ? 0.9 : 0.2,
      1,
    ]);
    const [low, high] = [
      await drawWith(cel('-0.005', 0.045), hills),
      await drawWith(cel('0.005', 0.055), hills),
    ];
    let skipped = 0;
    const nearStep = (x, y) => difference(crop(low, x, y, 1, 1), crop(high, x, y, 1, 1)).by > 0;
    mapped(hills, (c, x, y) => ((skipped += +nearStep(x, y)), c));
    expect(skipped).to.be.below((48 * 40) / 4);
    expectPixels(
      await drawWith(cel('0.0', 0.05), hills),
      await draw({ src: hills.url, effect: 'cel(7 0.05, size: 1)' }),
      1,
      nearStep,
    );
  });
});
