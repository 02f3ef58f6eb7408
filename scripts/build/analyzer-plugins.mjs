// What the custom-elements analyzer cannot learn from our source by itself.
import { ts } from '@custom-elements-manifest/analyzer';
import { effectAttributes, effectCssProperties } from './effects.mjs';

const LISTS = [
  'attributes',
  'members',
  'events',
  'slots',
  'cssParts',
  'cssStates',
  'cssProperties',
];

const classesOf = ({ modules }) =>
  modules.flatMap(({ declarations }) => declarations).filter(({ kind }) => kind === 'class');

const elementsOf = (manifest) => classesOf(manifest).filter(({ tagName }) => tagName);

const descriptionOf = (node) => ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment);
const tagOf = (node, name) => ts.getJSDocTags(node).find(({ tagName }) => tagName.text === name);

/** The field that a getter or a property of an interface declares. */
function fieldOf(node) {
  const hasSetter = node.parent.members.some(
    (other) => ts.isSetAccessor(other) && other.name.text === node.name.text,
  );
  const isReadonly = ts.isGetAccessor(node)
    ? !hasSetter
    : ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly;
  return {
    kind: 'field',
    name: node.name.text,
    description: descriptionOf(node),
    type: { text: node.type.getText() },
    ...(isReadonly && { readonly: true }),
  };
}

/** The attribute of a field that is tagged `@attr name` or `@attr {type} name`. */
function attributeOf(field, tag) {
  const [, type, name] = /^(?:\{(.*)\}\s+)?(\S+)/s.exec(tag.comment);
  return {
    name,
    description: field.description,
    type: { text: type ?? field.type.text.replace(/\s*\| null/, '') },
    fieldName: field.name,
  };
}

/**
 * Properties that mirror attributes are made at run time, and declared in an interface of the
 * class's name. The analyzer reads no interfaces, and no `@attr` tag that shares a line with text.
 */
export function reflectedProperties() {
  return {
    name: 'reflected-properties',
    analyzePhase({ node, moduleDoc }) {
      if (!ts.isClassDeclaration(node)) return;
      const declaration = moduleDoc.declarations.find(({ name }) => name === node.name.text);
      const merged = node.parent.statements
        .filter((other) => ts.isInterfaceDeclaration(other) && other.name.text === node.name.text)
        .flatMap(({ members }) => members)
        .filter((member) => ts.isGetAccessor(member) || ts.isPropertySignature(member))
        .filter((member) => !tagOf(member, 'internal'));
      declaration.members.unshift(...merged.map(fieldOf));
      declaration.attributes = [];
      for (const member of [...merged, ...node.members]) {
        const tag = tagOf(member, 'attr');
        if (!tag) continue;
        const field = declaration.members.find(({ name }) => name === member.name.text);
        const attribute = attributeOf(field, tag);
        Object.assign(field, { attribute: attribute.name, reflects: true });
        declaration.attributes.push(attribute);
      }
    },
  };
}

const isPublic = (item) =>
  item.description && !item.static && (item.privacy ?? 'public') === 'public';

const onOneLine = (text) => text.replace(/\s+/g, ' ').trim();

/**
 * Keeps what is public and documented. The base classes are not exported, so what they give
 * counts as each element's own, and comes first.
 */
export function publicContract() {
  return {
    name: 'public-contract',
    packageLinkPhase({ customElementsManifest }) {
      const classes = classesOf(customElementsManifest);
      const depthOf = (className) => {
        const base = classes.find(({ name }) => name === className)?.superclass;
        return base ? depthOf(base.name) + 1 : 0;
      };
      for (const element of elementsOf(customElementsManifest)) {
        const depth = ({ inheritedFrom }) => depthOf(inheritedFrom?.name ?? element.name);
        element.description = onOneLine(element.description);
        for (const list of LISTS) {
          element[list] = (element[list] ?? [])
            .filter(isPublic)
            .sort((a, b) => depth(a) - depth(b))
            .map((item) => ({
              ...item,
              description: onOneLine(item.description),
              inheritedFrom: undefined,
            }));
        }
      }
    },
  };
}

export const drawsEffects = ({ attributes }) => attributes.some(({ name }) => name === 'effect');

/** An element that draws effects takes each of their parameters as an attribute and as a CSS property. */
export function effectParameters() {
  return {
    name: 'effect-parameters',
    packageLinkPhase({ customElementsManifest }) {
      for (const element of elementsOf(customElementsManifest).filter(drawsEffects)) {
        element.attributes.push(...effectAttributes);
        element.cssProperties.push(...effectCssProperties);
      }
    },
  };
}

/** Describes the package, not the source: one module for each element, at the path of its entry. */
export function publishedModules() {
  function moduleOf(element) {
    const { name, tagName } = element;
    const path = `dist/entries/${tagName.slice('fx-'.length)}.js`;
    const declaration = { name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [{ ...element, superclass: { name: 'HTMLElement', package: 'global:' } }],
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  }
  return {
    name: 'published-modules',
    packageLinkPhase({ customElementsManifest }) {
      customElementsManifest.modules = elementsOf(customElementsManifest).map(moduleOf);
    },
  };
}
