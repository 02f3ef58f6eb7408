// Waving letters under an outline: <fx-text>, and PixiJS's SplitText.
import { importLibrary } from './elements.js';

const LINE = 'Beware the dragon that sleeps under these old stone turrets';
const LETTERS_A_LINE = 50;
const FONT = { fontFamily: 'sans-serif', fontWeight: 'bold', fontSize: 24, lineHeight: 36 };
const MARGIN = 8;
/** As `wave` moves them: in pixels, milliseconds, and shares of a cycle. */
const [HEIGHT, PERIOD, STAGGER] = [0.14 * FONT.fontSize, 1200, 0.1];

const textOf = (count) =>
  Array(count / LETTERS_A_LINE)
    .fill(LINE)
    .join('\n');
/** `t` counts frames. The step does not divide the period, so no picture returns. */
const timeAt = (t) => t * 16.07;

export async function oursLetters(_, count) {
  await importLibrary();
  const text = document.body.appendChild(document.createElement('fx-text'));
  text.style.cssText = `margin: ${MARGIN}px; white-space: pre; color: #fc3;
    font: bold ${FONT.fontSize}px/${FONT.lineHeight}px sans-serif`;
  Object.assign(text, { letters: 'wave', effect: 'outline(2 black)', paused: true });
  text.textContent = textOf(count);
  await text.rendered();
  return (t) => (text.time = timeAt(t));
}

export async function pixiLetters(_, count) {
  const PIXI = await import('/pixi.js');
  const text = new PIXI.SplitText({ text: textOf(count), style: { ...FONT, fill: '#fc3' } });
  const app = new PIXI.Application();
  const [width, height] = [text.width, text.height].map((side) => Math.ceil(side) + 2 * MARGIN);
  await app.init({ width, height, backgroundAlpha: 0, preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);
  text.position.set(MARGIN);
  text.filters = [new PIXI.OutlineFilter({ thickness: 2, color: 0 })];
  app.stage.addChild(text);
  const letters = text.chars.map((letter) => ({ letter, y: letter.y }));
  return (t) => {
    letters.forEach(({ letter, y }, i) => {
      letter.y = y - HEIGHT * Math.sin(2 * Math.PI * (timeAt(t) / PERIOD - i * STAGGER));
    });
    app.render();
  };
}
