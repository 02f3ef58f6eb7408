// What cannot be drawn. Each is an error, so that the real content shows and nothing vanishes.

/** An element as its author would know it: `<input id="name">`. */
function describe(element: Element): string {
  const attribute = ['id', 'class', 'src', 'name'].find((name) => element.getAttribute(name));
  if (!attribute) return `<${element.localName}>`;
  const value = element.getAttribute(attribute)!.replace(/(?<=^.{60}).+/s, '…');
  return `<${element.localName} ${attribute}="${value}">`;
}

export class Refusal extends Error {
  /** `reason` goes on from the element's name: "holds a document". */
  constructor(element: Element, reason: string, cure = 'Change that, or move it out.') {
    super(`Cannot draw ${describe(element)}: it ${reason}. ${cure}`);
  }
}
