/** The sizes that are reserved in browsers whose `attr()` gives only text. */
const SIZES = Array.from({ length: 32 }, (_, i) => 8 * (i + 1));

const length = (name) => `${name}:attr(${name} px,attr(${name} type(<length-percentage>),auto))`;
const listed = (name) =>
  SIZES.map((size) => `&:where([${name}="${size}"]){${name}:${size}px}`).join('');

/** Holds the elements' places until they are defined. It has no weight, so any rule of the page overrides it. */
export const stylesheet = `@layer fx-elements{
:where(fx-shader){display:none}
:where(fx-sprite,fx-button):where(:not(:defined,[hidden])){display:inline-block;
@supports (width:attr(width px)){${length('width')};${length('height')};aspect-ratio:attr(width type(<number>))/attr(height type(<number>))}
@supports not (width:attr(width px)){${listed('width')}${listed('height')}}}
:where(fx-sprite:not(:defined)) :where(img,video,canvas){display:block}
:where(fx-sprite[width]:not(:defined)) :where(img,video,canvas){width:100%;height:auto}
:where(fx-sprite[height]:not(:defined)) :where(img,video,canvas){height:100%}
}
`;
