const MEGABYTE = 2 ** 20;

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
