import type { Size } from '../../renderer/plan/scene.js';
import type { Insets } from '../../sources/sheet.js';

/** The face and the hit area (`::after`) cover the host's padding too, as a built-in button's background does. */
export const BUTTON_STYLE =
  ':host{position:relative;isolation:isolate;box-sizing:border-box;vertical-align:middle;border-radius:.4em;color:#fff;' +
  'font-weight:600;line-height:1.2;text-align:center;text-shadow:0 1px 2px #000a,0 0 1px #000;cursor:pointer;' +
  '-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent;touch-action:manipulation}' +
  ':host(:disabled){cursor:default}' +
  'button{all:unset;display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);place-items:center;width:100%;height:100%;' +
  'min-height:inherit;border-radius:inherit;object-fit:inherit;object-position:inherit}' +
  'button::after{content:"";position:absolute;inset:0;border-radius:inherit}' +
  'button:focus-visible{outline:auto;outline:auto -webkit-focus-ring-color;outline-offset:2px}' +
  'button>#box{position:absolute;inset:0;border-radius:inherit}' +
  'span,button::before{grid-area:1/1}span{position:relative;z-index:1}' +
  ':enabled:active>span{top:1px}:disabled>span{opacity:.75}' +
  ':host(:state(fallback)) :enabled{&:hover canvas{filter:brightness(1.15)}&:active canvas,&[aria-pressed=true] canvas{filter:brightness(.8)}}' +
  '@media(forced-colors:active){button::after{border:1px solid}button{color:ButtonText}button:disabled{color:GrayText}' +
  '[aria-pressed=true]::after{border:3px solid Highlight}}';

/** The look of a button that has no picture. */
export const PLAIN_RULE =
  'span{padding:.55em 1.1em}#box{background:linear-gradient(#56658a,#3a4563)}' +
  ':enabled:hover>#box{filter:brightness(1.15)}:enabled:active>#box,[aria-pressed=true]>#box{filter:brightness(.8)}' +
  ':disabled>#box{filter:grayscale(1)}';

/** A sliced face is at least its natural size, unless one is set, and keeps its label clear of its ends. */
export function slicedRule(
  [width, height]: Size,
  [, right, , left]: Insets,
  scale: number,
): string {
  return (
    `button::before{content:"";width:${width}px;height:${height}px;max-width:100%;max-height:100%}` +
    `span{padding:.4em max(1em,${right * scale}px) .4em max(1em,${left * scale}px)}`
  );
}
