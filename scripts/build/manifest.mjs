import { attributesOf, elements, parameters } from './contract.mjs';

const typed = ({ name, description, type, optional }) => ({
  name,
  description,
  type: { text: type },
  optional,
});
const named = ({ name, description }) => ({ name, description });

function moduleOf(element) {
  const {
    className: name,
    tag,
    description,
    members,
    events,
    slots,
    parts,
    states,
    cssProperties,
    drawsEffects,
  } = element;
  const path = `dist/entries/${tag.slice('fx-'.length)}.js`;
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        customElement: true,
        name,
        tagName: tag,
        description,
        superclass: { name: 'HTMLElement', package: 'global:' },
        attributes: attributesOf(element).map((attribute) => ({
          ...typed(attribute),
          fieldName: attribute.property,
        })),
        members: members.map((member) =>
          member.parameters
            ? {
                kind: 'method',
                ...named(member),
                parameters: member.parameters.map(typed),
                return: { type: { text: member.type } },
              }
            : {
                kind: 'field',
                ...typed(member),
                ...(member.attribute
                  ? { attribute: member.attribute.name, reflects: true }
                  : { readonly: true }),
              },
        ),
        events: events.map(typed),
        slots: slots.map(named),
        cssParts: parts.map(named),
        cssStates: states.map(named),
        cssProperties: [
          ...cssProperties.map(named),
          ...(drawsEffects ? parameters : []).map(({ css, description }) => ({
            name: css.name,
            description,
            syntax: css.syntax,
            default: css.initialValue,
          })),
        ],
      },
    ],
    exports: [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tag, declaration: { name, module: path } },
    ],
  };
}

/** The Custom Elements Manifest. */
export const manifest = { schemaVersion: '2.1.0', modules: elements.map(moduleOf) };
