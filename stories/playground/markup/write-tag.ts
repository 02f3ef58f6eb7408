// The layout of tags, which HTML and JSX share.
import type { Declarations, Tag } from './markup.js';

const MAX_COLUMNS = 80;

export interface Syntax {
  /** An attribute's value, with its quotes or braces. */
  value(text: string): string;
  style(style: Declarations): string;
  text(text: string): string;
  /** What ends a tag that has no content. */
  empty(name: string): string;
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function writeTag({ name, attributes, style, text, children }: Tag, syntax: Syntax): string {
  const parts = Object.entries(attributes).map(([attribute, value]) =>
    value === true ? attribute : `${attribute}=${syntax.value(value)}`,
  );
  if (style) parts.push(`style=${syntax.style(style)}`);
  const line = [`<${name}`, ...parts];
  const start = line.join(line.join(' ').length > MAX_COLUMNS ? '\n  ' : ' ');

  if (text) return `${start}>${syntax.text(text)}</${name}>`;
  if (!children) return start + syntax.empty(name);
  const content = children.map((child) => indent(writeTag(child, syntax))).join('\n');
  return `${start}>\n${content}\n</${name}>`;
}
