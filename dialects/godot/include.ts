import type { Files } from '../dialect.js';
import { refuseAt } from '../glsl/refusal.js';
import { readSource } from '../glsl/source.js';
import type { Include } from '../port/preprocess.js';

const MAX_INCLUDES = 16;

const PROJECT_ROOT = 'res://';

/**
 * The URL of a path in a Godot project. The project's root is the folder above the one that the
 * path starts with, if the shader lies in that too; otherwise it is the page's folder.
 */
function resolve(path: string, from: string, page: string): URL | null {
  if (!path.startsWith(PROJECT_ROOT)) return URL.parse(path, from);
  const inProject = path.slice(PROJECT_ROOT.length);
  const rootEnd = from.lastIndexOf(`/${inProject.split('/')[0].replaceAll(' ', '%20')}/`);
  return URL.parse(inProject, rootEnd < 0 ? page : from.slice(0, rootEnd + 1));
}

/** Includes each file once, as Godot does. It asks for one that has not been loaded. */
export function includer({ includes }: Files): Include {
  const included = new Set<string>();
  return (token, source) => {
    const page = document.baseURI;
    const from = source.url ?? page;
    const [, path] = /^"(.+)"$/.exec(token.text) ?? [];
    const url = path ? resolve(path, from, page) : null;
    const origins = [from, page].map((each) => URL.parse(each)?.origin);
    if (!url || !origins.includes(url.origin)) {
      refuseAt(token, '#include takes a relative or res:// path, in quotes.');
    }
    if (included.has(url.href)) return undefined;
    if (included.size === MAX_INCLUDES) {
      refuseAt(token, `A shader may include ${MAX_INCLUDES} files.`);
    }
    included.add(url.href);
    const code = includes.get(url.href);
    if (!code) refuseAt(token, 'This file has not been loaded.', { url: url.href });
    return readSource(code);
  };
}
