import { refuse } from './checks.js';

const POLICY_NAME = 'fx-elements';

/** What `DOMParser` needs of Trusted Types, which TypeScript does not know. */
interface Policy {
  createHTML(text: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** Passing text unchanged is safe here: the document is inert, and only its text is ever read. */
const UNCHANGED: Policy = { createHTML: (text) => text };

let policy: Policy | undefined;

function createPolicy(): Policy {
  try {
    return trustedTypes.createPolicy(POLICY_NAME, UNCHANGED);
  } catch {
    // The browser has no Trusted Types, or the page lists other policies. Plain text may still do.
    return UNCHANGED;
  }
}

const COMMENT_OR_DECLARATION = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)/g;
const BARE_AMPERSAND = /&(?!#?\w+;)/g;

/**
 * Engines' parsers pass what XML forbids, so edited files have it: `--` in a comment, a comment
 * before the declaration, a bare `&` in a name. Line numbers are kept.
 */
function toStrictXml(text: string): string {
  return text
    .replace(COMMENT_OR_DECLARATION, (skipped) => skipped.replace(/[^\n]+/g, ''))
    .replace(BARE_AMPERSAND, '&amp;');
}

function parse(text: string): Document {
  policy ??= createPolicy();
  try {
    return new DOMParser().parseFromString(policy.createHTML(text), 'text/xml');
  } catch {
    refuse(
      "the page's Content Security Policy forbids parsing it",
      `Add "${POLICY_NAME}" to its trusted-types.`,
    );
  }
}

export function parseXml(text: string): Document {
  const xml = parse(toStrictXml(text));
  const error = xml.querySelector('parsererror');
  if (!error) return xml;

  // Chromium and WebKit put the parser's words in a <div>; Firefox puts them first.
  const words = (error.querySelector('div') ?? error.firstChild)?.textContent ?? '';
  refuse(`it is cut off or not valid XML (${words.trim().replace(/\s+/g, ' ')})`);
}
