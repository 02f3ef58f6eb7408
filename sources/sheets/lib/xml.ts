import { refuse } from './checks.js';

export function parseXml(text: string): Document {
  const xml = new DOMParser().parseFromString(text, 'text/xml');
  const error = xml.querySelector('parsererror');
  // Chromium and WebKit put the parser's words in a <div>; Firefox puts them first.
  const words = (error?.querySelector('div') ?? error?.firstChild)?.textContent
    ?.trim()
    .replace(/\s+/g, ' ');
  return error ? refuse(`it is cut off or not valid XML (${words})`) : xml;
}
