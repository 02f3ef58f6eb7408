import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.gif': 'image/gif',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.webp': 'image/webp',
};

/** Serves on loopback what `read` gives for a path: text or bytes, or else 404. Gives the origin, and a way to stop. */
export async function serve(read) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const body = await Promise.resolve(read(path)).catch(() => undefined);
    response
      .writeHead(body === undefined ? 404 : 200, {
        'Content-Type': TYPES[extname(path)] ?? 'text/html; charset=utf-8',
      })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
