import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Serves files that tests make: PUT stores one under /served/, GET returns it, and GET with `?count`
 * tells how often it was requested. One with `hold` is never answered, and counts the requests that
 * are still open. See `serve` in files.ts.
 */
export function fileServer() {
  const files = new Map();
  return async (context, next) => {
    if (!context.path.startsWith('/served/')) return next();
    const path = decodeURIComponent(context.path);
    if (context.method === 'PUT') {
      files.set(path, {
        body: await buffer(context.req),
        options: JSON.parse(context.query.options),
        count: 0,
      });
      context.status = 204;
      return;
    }
    const file = files.get(path);
    context.set('Cache-Control', 'no-store');
    if (!file) {
      context.status = 404;
    } else if ('count' in context.query) {
      context.body = String(file.count);
    } else if (file.options.hold) {
      context.status = 204;
      file.count++;
      await once(context.res, 'close');
      file.count--;
    } else {
      file.count++;
      await sleep(file.options.delay ?? 0);
      context.set({ 'Content-Type': file.options.type, ...file.options.headers });
      context.body = file.body;
    }
  };
}
