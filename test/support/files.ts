/** A folder that no other test uses. */
export function folder() {
  return `/served/${crypto.randomUUID()}/`;
}

/** Puts a file on the test server, and gives its absolute URL. A bare name gets a folder of its own. */
export async function serve(
  path: string,
  body: BodyInit,
  options: {
    type?: string;
    delay?: number;
    hold?: boolean;
    headers?: object;
    status?: number;
    later?: string;
  } = {},
) {
  const url = new URL(path.startsWith('/') ? path : folder() + path, location.href).href;
  const type = (body as Blob).type || 'application/octet-stream';
  await fetch(`${url}?options=${encodeURIComponent(JSON.stringify({ type, ...options }))}`, {
    method: 'PUT',
    body,
  });
  return url;
}

export async function requestCount(url: string) {
  return Number(await (await fetch(`${url}?count`, { cache: 'no-store' })).text());
}

/** The headers of each request for a file, with names in lower case. */
export async function requestLog(url: string): Promise<Record<string, string>[]> {
  return (await fetch(`${url}?log`, { cache: 'no-store' })).json();
}

/** The same file, from another origin of the test server. */
export function otherOrigin(url: string) {
  return url.replace('//127.0.0.1:', '//localhost:');
}
