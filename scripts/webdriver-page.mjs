/** https://w3c.github.io/webdriver/#keyboard-actions */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};
const BUTTONS = ['left', 'middle', 'right'];

const moveTo = (x, y) => ({ type: 'pointerMove', x, y });
const buttonAction = (type, { button = 'left' } = {}) => ({
  type,
  button: BUTTONS.indexOf(button),
});
const keyAction = (type, key) => ({ type, value: KEYS[key] ?? key });
const keystroke = (key) => [keyAction('keyDown', key), keyAction('keyUp', key)];

/** The part of Puppeteer's `Page` that tests use, over a WebDriver session. */
export function webDriverPage(command) {
  const perform = (source) => command('POST', '/actions', { actions: [source] });
  const mouse = (...actions) =>
    perform({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
  const keyboard = (...actions) => perform({ type: 'key', id: 'keyboard', actions });

  return {
    goto: (url) => command('POST', '/url', { url }),
    url: () => command('GET', '/url'),
    screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
    mouse: {
      move: (x, y) => mouse(moveTo(x, y)),
      down: (options) => mouse(buttonAction('pointerDown', options)),
      up: (options) => mouse(buttonAction('pointerUp', options)),
      click: (x, y, options) =>
        mouse(
          moveTo(x, y),
          buttonAction('pointerDown', options),
          buttonAction('pointerUp', options),
        ),
      reset: () => command('DELETE', '/actions'),
    },
    keyboard: {
      down: (key) => keyboard(keyAction('keyDown', key)),
      up: (key) => keyboard(keyAction('keyUp', key)),
      press: (key) => keyboard(...keystroke(key)),
      type: (text) => keyboard(...[...text].flatMap(keystroke)),
    },
  };
}
