import { executeServerCommand, resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { frames } from './page.js';
import { readPng } from './pixels.js';

const isChromium = /Chrome/.test(navigator.userAgent);
export const isFirefox = /Firefox/.test(navigator.userAgent);
export const isWebKit = !isChromium && !isFirefox;

/** A test that needs the DevTools protocol, which only Chromium has. */
export function itWithDevTools(title: string, test: () => unknown) {
  return isChromium ? it(title, test) : it.skip(`${title} (needs Chromium's DevTools protocol)`);
}

export function skip(context: Mocha.Context, reason: string) {
  context.test.title += ` (${reason})`;
  context.skip();
}

export function devTools(method: string, params = {}) {
  return executeServerCommand('devtools', { method, params });
}

/** A test that calls {@link withDensity}. */
export function itWithDensity(title: string, test: () => unknown) {
  return isWebKit ? it.skip(`${title} (WebDriver cannot set the density)`) : it(title, test);
}

export async function withDensity(deviceScaleFactor: number, action: () => unknown) {
  const [width, height] = [innerWidth, innerHeight];
  const set = async (factor: number) => {
    // Emulation asks the page's media queries again only when the viewport's size changes too, as it does on a zoom.
    await executeServerCommand('set-screen', {
      width: factor === 1 ? width : width - 1,
      height,
      deviceScaleFactor: factor,
    });
    await frames(2);
  };
  await set(deviceScaleFactor);
  try {
    await action();
  } finally {
    await set(1);
  }
}

export async function withMedia(name: string, value: string, action: () => unknown) {
  await devTools('Emulation.setEmulatedMedia', { features: [{ name, value }] });
  await frames(2);
  try {
    await action();
  } finally {
    await devTools('Emulation.setEmulatedMedia', { features: [] });
    await frames(2);
  }
}

/** The viewport as the user sees it, in device pixels. */
export async function screenshot() {
  // WebKitGTK gives the last frame that it composited.
  await frames(2);
  const data = await executeServerCommand('screenshot');
  return readPng(await (await fetch(`data:image/png;base64,${data}`)).blob());
}

/** The roles, names and states that assistive technology is given. */
export async function accessibleNodes() {
  const { nodes } = await devTools('Accessibility.getFullAXTree');
  return nodes
    .filter((node) => !node.ignored)
    .map(({ role, name, description, properties }) => ({
      role: role.value,
      name: name?.value,
      description: description?.value,
      ...Object.fromEntries(properties.map((property) => [property.name, property.value.value])),
    }));
}

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const hover = (element: Element) => sendMouse({ type: 'move', position: centre(element) });
export const click = (element: Element) => sendMouse({ type: 'click', position: centre(element) });
export const mouseDown = () => sendMouse({ type: 'down' });
export const mouseUp = () => sendMouse({ type: 'up' });
export const mouseAway = () =>
  sendMouse({ type: 'move', position: [innerWidth - 20, innerHeight - 20] });
export const press = (key: string) => sendKeys({ press: key === 'Space' ? ' ' : key });

export async function releaseMouse() {
  await resetMouse();
  await mouseAway();
}
