import { type Code, MAX_SOURCE } from '../../dialects/glsl/source.js';

/** A long URL's end says more than its start. */
const MAX_SHOWN = 120;

/** Stops reading once the text is past the limit. */
async function readText({ body }: Response): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= MAX_SOURCE) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  void reader?.cancel();
  return text;
}

export async function download(url: string, signal?: AbortSignal): Promise<Code> {
  const file = `"${url.length > MAX_SHOWN ? `…${url.slice(-MAX_SHOWN)}` : url}"`;
  let cure = 'Check its URL, and that its server allows CORS';
  try {
    const response = await fetch(url, { signal });
    if (response.ok) return { glsl: await readText(response), file, url: response.url };
    cure = `The server answered ${response.status}. Check its URL`;
  } catch {
    // The browser does not say what failed.
  }
  throw new Error(`Could not load ${file}. ${cure}.`);
}
