const MEGABYTE = 2 ** 20;

/** What a request may send, as the properties of an `<img>` give it. An image element is one. */
export interface RequestOptions {
  readonly crossOrigin?: string | null;
  readonly referrerPolicy?: string;
}

/** For `fetch`, so that it sends no more than an image with these options does. */
export function requestInit({ crossOrigin, referrerPolicy }: RequestOptions): RequestInit {
  return {
    credentials: crossOrigin === 'use-credentials' ? 'include' : 'same-origin',
    referrerPolicy: referrerPolicy as ReferrerPolicy | undefined,
  };
}

/** A request's part of a key in the load cache. */
export function requestKey(url: string, { crossOrigin, referrerPolicy }: RequestOptions): string {
  return `${crossOrigin ?? ''} ${referrerPolicy ?? ''} ${url}`;
}

/**
 * A file's bytes, and its URL after redirects. It stops as soon as the file proves too large.
 * Throws the cause and cure of a failure; the caller adds the file's name.
 */
export async function download(
  url: string,
  maxMegabytes: number,
  options?: RequestInit,
): Promise<{ blob: Blob; url: string }> {
  const response = await fetch(url, options).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`it did not load (${response?.status ?? 'network or CORS'}). Check the URL.`);
  }

  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  while (reader) {
    const { value: chunk } = await reader.read();
    if (!chunk) break;
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxMegabytes * MEGABYTE) {
      void reader.cancel();
      throw new Error(`it is over ${maxMegabytes} MB. Split it.`);
    }
  }
  return { blob: new Blob(chunks), url: response.url || url };
}

/** A URL in quotes, for a message. */
export function quoteUrl(url: string): string {
  return `"${url.replace(/^(data:.{30}).+/s, '$1…')}"`;
}
