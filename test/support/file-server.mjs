import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Serves files that tests make: PUT stores one under /served/, GET returns it, and GET with `?count`
 * tells how often it was requested. One with `hold` is never answered, and counts the requests that
 * are still open. With `?log`, it gives the headers of those requests. One with `later` answers all
 * but the first request with the file at that path. See `serve` in files.ts.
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
        log: [],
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
    } else if ('log' in context.query) {
      context.body = file.log;
    } else if (file.options.hold) {
      context.status = 204;
      file.count++;
      await once(context.res, 'close');
      file.count--;
    } else {
      file.count++;
      file.log.push(context.headers);
      await sleep(file.options.delay ?? 0);
      context.set({ 'Content-Type': file.options.type, ...file.options.headers });
      const { later, status = 200 } = file.options;
      context.status = status;
      context.body = later && file.count > 1 ? files.get(later).body : file.body;
    }
  };
}
