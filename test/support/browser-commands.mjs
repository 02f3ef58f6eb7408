/** What only a browser's own tools can do, for Chromium. See browser.ts. */
export function browserCommands() {
  const sessions = new WeakMap();
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session }) {
      if (command !== 'devtools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
      return sessions.get(page).send(payload.method, payload.params);
    },
  };
}
